from django.apps import AppConfig


class BuilderConfig(AppConfig):
    name = "builder"

    def ready(self) -> None:
        from builder.selectors.waiting import for_the_gm
        from campaign import steps

        steps.for_the_gm.append(for_the_gm)
