from django.apps import AppConfig


class NavalConfig(AppConfig):
    name = "naval"

    def ready(self) -> None:
        from encounters.kinds import Kind, kinds
        from naval.battles import NAVAL
        from naval.services import fleet
        from rulebook.naval import new_battle

        kinds[NAVAL] = Kind(
            key=NAVAL,
            title="Naval battle",
            engine_name="rulebook.naval:ENGINE",
            route="battle",
            start=lambda write: new_battle(write.campaign.options),
            renew=fleet.renew,
            before_step=fleet.renew_on_beginning,
        )
