from django.apps import AppConfig


class IntrigueConfig(AppConfig):
    name = "intrigue"

    def ready(self) -> None:
        from campaign.masking import names_known_to
        from intrigue.selectors.links import Linker

        names_known_to.append(lambda viewer: Linker(viewer).ids)
