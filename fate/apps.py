from django.apps import AppConfig


class FateConfig(AppConfig):
    name = "fate"

    def ready(self) -> None:
        from campaign.games import Game, GamePages, pages

        pages[Game.FATE_PIRACY] = GamePages(
            gm_screen="dashboard/screen.html", player_home="dashboard/home.html", sheet="person"
        )
