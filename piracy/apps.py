from django.apps import AppConfig


class PiracyConfig(AppConfig):
    name = "piracy"

    def ready(self) -> None:
        from campaign import steps
        from fate import registries
        from fate.registries import Part
        from piracy import commanding, haggling
        from piracy.selectors.market import ambushes, unanswered_deal
        from piracy.selectors.money import printed_tracks
        from piracy.services import officers, trade

        registries.on_settling[haggling.KIND] = trade.settle
        registries.stakes[haggling.KIND] = haggling.at_stake
        registries.sequels[haggling.KIND] = unanswered_deal
        registries.on_settling[commanding.COMMAND] = officers.settle_command
        registries.more_aspects.append(commanding.invocables)
        registries.sheet_parts.append(Part("purse", "purse", "plunder characters"))
        registries.printed_money.append(printed_tracks)
        aboard = Part("aboard", "aboard", "plunder characters")
        registries.gm_screen_parts.append(aboard)
        registries.player_home_parts.append(aboard)
        steps.waiting_on.append(ambushes)
        steps.loose_ends.append(ambushes)
