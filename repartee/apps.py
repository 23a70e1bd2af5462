from django.apps import AppConfig


class ReparteeConfig(AppConfig):
    name = "repartee"

    def ready(self) -> None:
        from campaign import steps
        from repartee.record import KIND
        from repartee.selectors import waiting
        from repartee.selectors.results import result_card
        from repartee.services import lasting, results
        from rolls import kinds
        from rolls.selectors import rolls

        kinds.on_settling[KIND] = results.settle
        kinds.sways.append(lasting.sway)
        rolls.results[KIND] = result_card
        steps.after_clock_moves.append(lasting.end_the_act)
        steps.waiting_on.append(waiting.waiting_on)
        steps.for_the_gm.append(waiting.for_the_gm)
