"""A ship action before the dice, and the Aspects that ships and ports lend to a roll."""

from django.db.models import Q
from pydantic import BaseModel, Field

from campaign.viewer import Viewer
from characters.models import Character
from characters.selectors.characters import can_play
from fate.models import FateRoll
from fate.preparing import Terms, by_hand, difficulty, rolled_opposition, side_for
from fate.registries import Invocable
from fate.rows import sheet_of
from fate.selectors.rolls import FateSideCard, side_card
from piracy.inputs import ShipAction
from piracy.models import Ship, Work
from piracy.selectors.ships import find_ship, is_out, officers_of
from plumbing.confirmation import digest
from plumbing.refusals import NotAllowed
from rulebook.fate.ladder import Outcome, outcome_odds
from rulebook.piracy import officers as rules
from rulebook.piracy.officers import DUTIES, POSTS, RULE, SHIP_ASPECTS, Duty
from rulebook.refusal import Refusal

COMMAND = "command"


class ShipActionOdds(BaseModel):
    character: str
    sides: list[FateSideCard]
    outcomes: dict[Outcome, float] | None
    shown: str = Field(description="Send it with the action.")


def _officer(viewer: Viewer, ship: Ship, duty: Duty) -> Character:
    if not viewer.sees(ship.insiders):
        raise NotAllowed(f"{ship.name} is not the crew's.", RULE)
    officer = rules.officer_for(duty, officers_of(viewer, ship), is_out)
    if officer is None:
        raise Refusal(f"{ship.name} has no {POSTS[duty.post]}.", RULE)
    if not can_play(viewer, officer):
        raise NotAllowed(f"That is for {officer.name} to roll.", RULE)
    if duty.skill == "Magician" and not sheet_of(officer).magician:
        raise Refusal(f"{officer.name} knows only the lore of magic.", "fate.extras")
    return officer


def prepare(viewer: Viewer, ship_id: str, request: ShipAction) -> Terms:
    ship, duty = find_ship(viewer, ship_id), DUTIES[request.duty]
    officer = _officer(viewer, ship, duty)
    side = side_for(viewer, officer, duty.skill, by_hand(request.modifier), request.stunts)
    option = viewer.campaign.options.ship_skill
    side.bonuses = (*rules.ship_bonuses(duty, side.rating, ship.skills, option), *side.bonuses)
    side.secret = side.secret or not ship.ours
    terms = Terms(
        officer,
        side,
        difficulty(request.difficulty),
        kind=COMMAND if duty.post == "captain" else request.action or duty.deed,
        context={"ships": [ship.uid]},
        note=f"{duty.label}, aboard {ship.name}",
        secret=not ship.revealed,
    )
    if terms.kind in (COMMAND, "advantage"):
        deed = "orders" if terms.kind == COMMAND else "work"
        name = request.advantage or f"The {POSTS[duty.post]}'s {deed}"
        terms.context |= {"advantage": name, "magical": duty.skill == "Magician"}
    if request.against:
        _oppose(terms, ship, find_ship(viewer, request.against), duty)
    terms.note_if_eased(viewer, request.modifier)
    return terms


def shown_of(terms: Terms) -> str:
    """Who rolls, and what the ship gives them. The rest is what the form itself sends."""
    from_the_ship = [bonus for bonus in terms.side.bonuses if bonus.rule == RULE]
    return digest(terms.character.uid, terms.side.rating, from_the_ship)


def _oppose(terms: Terms, ship: Ship, other: Ship, duty: Duty) -> None:
    if other == ship:
        raise Refusal(f"{ship.name} cannot oppose herself.", RULE)
    if ship.revealed and not other.revealed:
        raise Refusal(f"Reveal {other.name} first, since the roll would name her.", RULE)
    larger = []
    if any(each.scale_counts and not each.ours for each in (ship, other)):
        terms.side.bonuses += tuple(rules.scale_bonus(ship.rate, other.rate))
        larger = rules.scale_bonus(other.rate, ship.rate)
    rating = other.skills[duty.met_by]
    terms.opposition = rolled_opposition(rating, other.name, larger, secret=not other.ours)
    terms.opposition.skill = rules.SHIP_SKILLS[duty.met_by]
    terms.context["ships"].append(other.uid)


def action_odds(viewer: Viewer, ship_id: str, request: ShipAction) -> ShipActionOdds:
    terms = prepare(viewer, ship_id, request)
    sides = (terms.side, terms.opposition)
    known = viewer.is_gm or not any(side.secret for side in sides)
    odds = outcome_odds(terms.lead, opposed=terms.opposition.rolls)
    return ShipActionOdds(
        character=terms.character.uid,
        sides=[side_card(viewer, side) for side in sides],
        outcomes={outcome: float(chance) for outcome, chance in odds.items()} if known else None,
        shown=shown_of(terms),
    )


def invocables(viewer: Viewer, roll: FateRoll, roller: Character) -> list[Invocable]:
    if viewer.campaign.is_seventh_sea:
        return []
    in_action = roll.context.get("ships", [])
    involved = Q(uid__in=in_action)
    if roller.is_hero:
        involved = involved | Q(ours=True) if in_action else Q(ours=True)
    found = []
    ships = Ship.objects.filter(involved, campaign=viewer.campaign.pk, removed=False)
    for ship in ships.order_by("id"):
        names = {slot: getattr(ship, slot) for slot in SHIP_ASPECTS}
        if ship.uid in in_action[1:]:
            marked = ship.works.filter(kind=Work.Kind.CONDITION, outstanding=True, removed=False)
            names |= dict(marked.order_by("id").values_list("uid", "name"))
            names |= {condition: condition.title() for condition in ship.crew_conditions}
        found += [
            Invocable(f"ship:{ship.uid}:{key}", name, ship.name, hidden=not ship.revealed)
            for key, name in names.items()
            if name
        ]
    if port := roll.context.get("port"):
        for number, aspect in enumerate(port["aspects"]):
            found.append(Invocable(f"port:{number}", aspect, port["name"]))
    return found
