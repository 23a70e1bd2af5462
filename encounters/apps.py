from django.apps import AppConfig


class EncountersConfig(AppConfig):
    name = "encounters"

    def ready(self) -> None:
        from campaign import steps
        from encounters.selectors import waiting

        steps.waiting_on.append(waiting.waiting_on)
        steps.for_the_gm.append(waiting.under_way)
