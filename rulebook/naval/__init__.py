"""Naval battles. `commands` and `gm_commands` go in, and `cards` come out.

Still to be exported here:

    ENGINE: Engine[Battle, BattleView]
    preview(battle, seat, ship_id, Plot) -> Preview        # also for a re-plot after a reaction
    reachable(battle, seat, ship_id, after=()) -> list[Reach]  # orders include `after`
    fields_of_fire(battle, ship_id, at=None, heading=None) -> list[FieldOfFire]
    shot_odds(battle, seat, company, ship_id, battery, target_id, call="", raises=0) -> Odds
    aftermath(battle) -> list[Outcome]  # id, ship, side, fate, captor (id), captor_side

Events to draw, by kind, with their `data` (hexes are [q, r]):

    plot   ship, orders, board, ram
    move   ship, path: [[q, r, heading], ...], starting where she was
    shot   ship, target, battery, from, to, hit
    ram    ship, target, from, to, hit
    grapple  ship, target, from, to, hit
    damage   ship, at, holed (whether her armor failed)
    sinking  ship, at
"""

from rulebook.naval.cards import BattleView
from rulebook.naval.gm_commands import AddShip, Muster
from rulebook.naval.state import Battle, Plot, new_battle

__all__ = ["AddShip", "Battle", "BattleView", "Muster", "Plot", "new_battle"]
