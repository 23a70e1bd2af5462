"""From a fighter's command to what carries it out."""

from collections.abc import Callable
from typing import Any

from rulebook.combat import commands, deeds, moving, striking, stunts
from rulebook.combat.aiming import aimed
from rulebook.combat.deeds import Doing
from rulebook.combat.paying import require_cost
from rulebook.combat.scene import Scene
from rulebook.combat.state import Fighter
from rulebook.combat.table import Table
from rulebook.combat.terms import PHASES
from rulebook.refusal import Refusal

_PAUSED = {
    "round": "The fight waits for the GM to begin the next round.",
    "naval": "The fight waits for the ships to play their round.",
    "surrender": "The fight waits for the GM to say whether a crew surrenders.",
}


def _attack(table: Table, fighter: Fighter, order: commands.Attack) -> Doing:
    require_cost(table, fighter, "attack")
    order = aimed(table, order)
    return lambda scene: striking.attack(scene, fighter, order)


def _move(table: Table, fighter: Fighter, order: commands.Move) -> Doing:
    route = moving.route_for(table, fighter, order)
    return lambda scene: moving.move(scene, fighter, order, route)


def _together(table: Table, fighter: Fighter, order: commands.Together) -> Doing:
    deeds.require_turn(table, fighter)
    if not fighter.squad:
        raise Refusal("Only squads act together.", "combat.brutes")

    def doing(scene: Scene) -> None:
        fight = scene.fight
        last = (fight.round + 1) * PHASES if order.all_round else fight.tick
        fight.together[fighter.side] = (order.target, last)

    return doing


DEEDS: dict[type[commands.Deed], Callable[[Table, Fighter, Any], Doing]] = {
    commands.Attack: _attack,
    commands.Together: _together,
    commands.Hold: deeds.hold,
    commands.Pass: deeds.let_go,
    commands.BuyAction: deeds.buy_action,
    commands.Reroll: deeds.reroll,
    commands.Move: _move,
    commands.Stand: deeds.stand,
    commands.Draw: deeds.draw,
    commands.Reload: deeds.reload,
    commands.BreakFree: deeds.break_free,
    commands.PressBind: deeds.press_bind,
    commands.Watch: deeds.watch,
    commands.Heal: stunts.heal,
    commands.Stunt: stunts.stunt,
    commands.Rally: stunts.rally,
}


def prepare(table: Table, fighter: Fighter, order: commands.Deed) -> Doing:
    fight = table.fight
    if fight.stage == "set-up":
        raise Refusal("The fight has not begun.")
    if fight.prompt:
        raise Refusal(f"{table.fighters[fight.prompt.who].name} must answer first.")
    if asker := (fighter if fighter.request else fight.asker):
        raise Refusal(f"The GM must first rule on what {asker.name} has asked.", "combat.stunts")
    if not isinstance(order, commands.Rally):
        if fighter.down:
            raise Refusal(f"{fighter.name} is out of the fight.", "combat.wounds")
        if fight.stage == "over" and not isinstance(order, commands.Heal):
            raise Refusal("The fight is over.")
        if fight.pause:
            raise Refusal(_PAUSED[fight.pause])
    return DEEDS[type(order)](table, fighter, order)


def attempt(table: Table, fighter: Fighter, order: commands.Deed) -> Doing | None:
    try:
        return prepare(table, fighter, order)
    except Refusal:
        return None
