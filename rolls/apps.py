from django.apps import AppConfig


class RollsConfig(AppConfig):
    name = "rolls"

    def ready(self) -> None:
        from campaign import steps
        from characters.leaving import before_leaving
        from rolls.selectors import waiting
        from rolls.services import calls, settling

        steps.waiting_on.append(waiting.waiting_on)
        steps.loose_ends.append(waiting.loose_ends)
        steps.before_closing += [settling.settle_all, calls.withdraw_all]
        before_leaving.extend([settling.settle_those_of, calls.withdraw_those_of])
