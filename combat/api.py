"""What personal fights add to the API of all fights, which has their commands and their view."""

from django.urls import URLPattern, URLResolver, include, path

from campaign.access import campaign_resource as resource
from campaign.viewer import Viewer
from combat.fights import find_combat
from combat.inputs import Aim, Coating, CombatJoiners, Grappled, QuickBoarding, Report, RuleChange
from combat.selectors.attacks import AttackPreview, attack_preview
from combat.selectors.boarding import GrappleCard, Origin, boarding_card, grapple_card
from combat.services import arranging, boarding
from encounters.selectors.fights import FightCard, find_fight_card
from naval.battles import find_battle
from plumbing.api import Created
from rulebook.combat import RosterFoe, roster


def list_stock_foes(viewer: Viewer) -> list[RosterFoe]:
    """For the command `add-foe`."""
    viewer.require_gm()
    return list(roster().values())


def add_people_to_combat(viewer: Viewer, body: CombatJoiners, fight_id: str) -> FightCard:
    """In the set-up or later."""
    arranging.add_people(viewer, fight_id, body)
    return find_fight_card(viewer, fight_id)


def change_combat_rules(viewer: Viewer, body: RuleChange, fight_id: str) -> FightCard:
    """For this fight alone, until it begins. `combat_rules` resets the rows of the rule set."""
    arranging.change_rules(viewer, fight_id, body)
    return find_fight_card(viewer, fight_id)


def coat_weapon(viewer: Viewer, body: Coating, fight_id: str) -> FightCard:
    """Uses up the dose."""
    arranging.coat_weapon(viewer, fight_id, body)
    return find_fight_card(viewer, fight_id)


def preview_attack(viewer: Viewer, query: Aim, fight_id: str) -> AttackPreview:
    """Its working, and its odds for each number of Raises."""
    return attack_preview(find_combat(viewer, fight_id), query)


def get_boarding(viewer: Viewer, fight_id: str) -> Origin:
    return Origin(boarding=boarding_card(find_combat(viewer, fight_id)))


def report_boarding(viewer: Viewer, body: Report, fight_id: str) -> Origin:
    """Sends its losses to the battle. Any outcome but `fight-on` ends it."""
    boarding.report(viewer, fight_id, body)
    return get_boarding(viewer, fight_id)


def list_boardings(viewer: Viewer, fight_id: str) -> list[GrappleCard]:
    """One for each of the battle's grapples."""
    battle = find_battle(viewer, fight_id)
    return [grapple_card(battle, one.boarder.ship) for one in battle.view.boardings]


def fight_boarding(viewer: Viewer, body: Grappled, fight_id: str) -> FightCard:
    """Sets up a personal fight between the two crews, and returns that."""
    return find_fight_card(viewer, boarding.fight_it_out(viewer, fight_id, body).uid)


def board_quickly(viewer: Viewer, body: QuickBoarding, fight_id: str) -> FightCard:
    """The squads fight one naval round's worth by themselves, as a step of the battle."""
    boarding.board_quickly(viewer, fight_id, body)
    return find_fight_card(viewer, fight_id)


_in_a_fight = [
    path("people/", resource(post=add_people_to_combat)),
    path("rules/", resource(post=change_combat_rules)),
    path("coatings/", resource(post=coat_weapon)),
    path("attack/", resource(get=preview_attack)),
    path("boarding/", resource(get=get_boarding, post=report_boarding)),
]

_in_a_battle = [
    path("boardings/", resource(get=list_boardings, post=Created(fight_boarding))),
    path("quick-boardings/", resource(post=board_quickly)),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("stock-foes/", resource(get=list_stock_foes)),
    path("combats/<id:fight_id>/", include(_in_a_fight)),
    path("battles/<id:fight_id>/", include(_in_a_battle)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
