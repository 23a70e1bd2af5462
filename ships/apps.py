from django.apps import AppConfig


class ShipsConfig(AppConfig):
    name = "ships"

    def ready(self) -> None:
        from characters.leaving import before_leaving
        from intrigue.services import merging
        from ships.services import company

        merging.on_merging.append(company.bring_across)
        before_leaving.append(company.vacate_posts)
