from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from campaign import steps
        from characters.services import drama

        steps.after_opening.append(drama.refill_for_game_session)
        steps.after_clock_moves.append(drama.refill_for_story)
