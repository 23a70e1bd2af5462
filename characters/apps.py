from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaign import steps
        from characters.services import drama, effects, money

        steps.after_opening.append(drama.refill_for_game_session)
        steps.after_clock_moves += [
            drama.refill_for_story,
            money.pay_incomes,
            effects.harm_as_time_passes,
        ]
