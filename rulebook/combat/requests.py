"""Deeds that a player asks for and the GM rules on: a stunt, and a claim of Treachery."""

from rulebook.combat.acting import prepare
from rulebook.combat.aiming import aimed
from rulebook.combat.cards import RequestCard
from rulebook.combat.commands import Attack, Deed, Stunt
from rulebook.combat.gm_commands import Allow
from rulebook.combat.scene import Scene
from rulebook.combat.state import Fighter
from rulebook.combat.striking import describe
from rulebook.combat.stunts import RULE, usual_trait
from rulebook.combat.table import Table, plays
from rulebook.dice.wording import counted
from rulebook.fights import Seat
from rulebook.refusal import Refusal


def do_or_ask(scene: Scene, seat: Seat, fighter: Fighter, order: Deed) -> None:
    doing = prepare(scene, fighter, order)
    request = None if seat.gm else _request(scene, order)
    if request is None:
        doing(scene)
        return
    fighter.request = request
    scene.stir(fighter)
    scene.tell(fighter, "asked", f"{fighter.name} asks the GM for {wanted(fighter)}", RULE)


def _request(table: Table, order: Deed) -> Stunt | Attack | None:
    """What the GM must rule on, without anything that is the GM's to set."""
    if isinstance(order, Stunt):
        return Stunt(**order.model_dump(exclude={"tn", "against"}))
    if isinstance(order, Attack) and order.treachery:
        unclaimed = aimed(table, order.model_copy(update={"treachery": False}))
        return None if unclaimed.treachery else order
    return None


def wanted(fighter: Fighter) -> str:
    if isinstance(fighter.request, Stunt):
        return "a ruling on a stunt" if fighter.request.target else "the TN of a stunt"
    return "a ruling on Treachery"


def allow(scene: Scene, fighter: Fighter, ruling: Allow) -> None:
    order = _withdraw(scene, fighter)
    if not ruling.allowed:
        scene.tell(fighter, "refused", f"The GM asks {fighter.name} to try something else", RULE)
        return
    terms = {"tn", "against"} if isinstance(order, Stunt) else {"treachery"}
    prepare(scene, fighter, order.model_copy(update=ruling.model_dump(include=terms)))(scene)


def take_back(scene: Scene, fighter: Fighter) -> None:
    _withdraw(scene, fighter)
    scene.tell(fighter, "taken-back", f"{fighter.name} thinks better of it", RULE)


def _withdraw(scene: Scene, fighter: Fighter) -> Stunt | Attack:
    order, fighter.request = fighter.request, None
    if order is None:
        raise Refusal(f"{fighter.name} has asked for nothing.", RULE)
    scene.stir(fighter)
    return order


def request_cards(table: Table, seat: Seat) -> list[RequestCard]:
    """Those that the seat made, or for the GM all."""
    return [
        _card(table, one, one.request)
        for one in table.fighters.values()
        if one.request and plays(seat, one)
    ]


def _card(table: Table, fighter: Fighter, order: Stunt | Attack) -> RequestCard:
    target = table.fighters.get(order.target)
    raises = f", {counted(order.raises, 'Raise')}" if order.raises else ""
    who = {"fighter": fighter.id, "name": fighter.name}
    if isinstance(order, Attack):
        how = describe(table.body(fighter), order)
        text = f"Attack {target.name if target else ''} ({how}) with Treachery{raises}"
        return RequestCard(**who, text=text, needs="treachery", rule="combat.modifiers")
    knack = table.catalogue.find("knack", order.knack) if order.knack else None
    trait = order.trait or usual_trait(table, knack.key if knack else "")
    dice = trait.capitalize() + (f" + {knack.name}" if knack else "")
    against = f", in a contest with {target.name}" if target else ""
    text = f"{order.text or 'A stunt'}: {dice}{raises}{against}"
    return RequestCard(**who, text=text, needs="against" if target else "tn", rule=RULE)
