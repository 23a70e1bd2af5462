from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "notices"

    def ready(self) -> None:
        from campaign import steps, writing
        from notices.selectors.settings import lost_webhook
        from notices.services.telling import tell

        writing.before_commit.append(tell)
        steps.for_the_gm.append(lost_webhook)
