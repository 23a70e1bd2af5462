from django.apps import AppConfig


class PiracyConfig(AppConfig):
    name = "piracy"

    def ready(self) -> None:
        from campaign import steps
        from campaign.games import Game, only_for
        from characters.leaving import before_leaving
        from fate import registries
        from fate.registries import Part
        from piracy import commanding, haggling
        from piracy.selectors.elections import waiting_votes
        from piracy.selectors.hits import waiting_hits
        from piracy.selectors.market import ambushes, offers, unanswered_deal
        from piracy.selectors.money import printed_tracks
        from piracy.services import hits, officers, trade

        registries.on_settling[haggling.KIND] = trade.settle
        registries.stakes[haggling.KIND] = haggling.at_stake
        registries.sequels[haggling.KIND] = unanswered_deal
        registries.outlast_scenes.add(haggling.KIND)
        registries.hit_takers.append(hits.land_on_a_ship)
        registries.on_settling[commanding.COMMAND] = officers.settle_command
        registries.more_aspects.append(commanding.invocables)
        registries.sheet_parts.append(Part("purse", "purse", "plunder characters"))
        registries.printed_money.append(printed_tracks)
        aboard = Part("aboard", "aboard", "plunder characters")
        registries.gm_screen_parts.append(aboard)
        registries.player_home_parts.append(aboard)
        steps.waiting_on += [ambushes, offers, waiting_hits, waiting_votes]
        steps.loose_ends += [ambushes, waiting_hits]
        before_leaving.append(only_for(Game.FATE_PIRACY, officers.vacate_posts))
