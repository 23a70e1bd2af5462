from django.apps import AppConfig


class EncountersConfig(AppConfig):
    name = "encounters"

    def ready(self) -> None:
        from campaign import steps, writing
        from encounters.selectors import waiting
        from encounters.services import upkeep

        steps.waiting_on.append(waiting.waiting_on)
        steps.for_the_gm.append(waiting.under_way)
        writing.before_commit.append(upkeep.follow_changes)
