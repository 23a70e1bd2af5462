from django.apps import AppConfig


class FateConfig(AppConfig):
    name = "fate"

    def ready(self) -> None:
        from campaign.games import Game, GamePages, pages
        from fate.registries import on_settling
        from fate.services import harm, results
        from rulebook.fate.actions import DEEDS

        on_settling.update(dict.fromkeys(DEEDS, results.settle_deed), recovery=harm.settle_recovery)
        pages[Game.FATE_PIRACY] = GamePages(
            gm_screen="dashboard/screen.html", player_home="dashboard/home.html", sheet="person"
        )
