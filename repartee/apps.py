from django.apps import AppConfig


class ReparteeConfig(AppConfig):
    name = "repartee"

    def ready(self) -> None:
        from campaign import steps
        from characters import leaving
        from intrigue.services import merging
        from repartee.record import KIND
        from repartee.selectors import waiting
        from repartee.selectors.results import result_card
        from repartee.services import departures, etiquette, lasting, results
        from rolls import kinds
        from rolls.selectors import rolls

        merging.on_merging.append(departures.bring_across)
        leaving.before_leaving.append(departures.let_go)
        kinds.on_settling[KIND] = results.settle
        kinds.sways.append(lasting.sway)
        rolls.results[KIND] = result_card
        steps.after_clock_moves.append(lasting.end_the_act)
        steps.before_closing.append(etiquette.settle_all)
        steps.loose_ends.append(waiting.loose_ends)
        steps.waiting_on.append(waiting.waiting_on)
        steps.for_the_gm.append(waiting.for_the_gm)
