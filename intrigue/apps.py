from django.apps import AppConfig


class IntrigueConfig(AppConfig):
    name = "intrigue"

    def ready(self) -> None:
        from campaign import links
        from intrigue.selectors.profiles import merges

        links.merges.append(merges)
