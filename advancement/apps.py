from django.apps import AppConfig


class AdvancementConfig(AppConfig):
    name = "advancement"

    def ready(self) -> None:
        from advancement.selectors.requests import waiting_for_the_gm
        from advancement.services.requests import withdraw_those_of
        from campaign import steps
        from characters.leaving import before_leaving

        steps.for_the_gm.append(waiting_for_the_gm)
        before_leaving.append(withdraw_those_of)
