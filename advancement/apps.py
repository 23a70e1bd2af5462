from django.apps import AppConfig


class AdvancementConfig(AppConfig):
    name = "advancement"

    def ready(self) -> None:
        from advancement.selectors.requests import waiting_for_the_gm
        from campaign import steps

        steps.for_the_gm.append(waiting_for_the_gm)
