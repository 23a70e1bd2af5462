from django.apps import AppConfig


class BuilderConfig(AppConfig):
    name = "builder"

    def ready(self) -> None:
        from builder.selectors.waiting import for_the_gm, waiting_on
        from campaign import steps

        steps.for_the_gm.append(for_the_gm)
        steps.waiting_on.append(waiting_on)
