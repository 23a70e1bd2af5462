"""A ready ship of each class, with a full crew and no quirks."""

from rulebook.refusal import Refusal
from rulebook.ships.classes import CLASSES, find_class
from rulebook.ships.design import Design
from rulebook.ships.ship import CIVIL_SQUADS, Ship


def _stock(
    ship_class: str, name: str, ratings: tuple[int, int, int, int], squads: int = CIVIL_SQUADS
) -> Design:
    hull, sails, rudder, broadside = ratings
    return Design(
        name=name,
        ship_class=ship_class,
        hull=hull,
        sails=sails,
        rudder=rudder,
        broadside=broadside,
        crew=hull,
        masts=CLASSES[ship_class].usual_masts,
        squad_rating=squads,
    )


STOCK = {
    design.ship_class: design
    for design in (
        _stock("Launch", "Minnow", (1, 3, 9, 1)),
        _stock("Sloop", "Magpie", (3, 9, 9, 2)),
        _stock("Brig", "Fair Bargain", (5, 7, 6, 4)),
        _stock("Schooner", "Shearwater", (4, 8, 7, 3)),
        _stock("Frigate", "Vigilant", (7, 5, 5, 6), squads=3),
        _stock("Galleon", "Golden Tithe", (9, 3, 2, 3)),
        _stock("Man O' War", "Sovereign Remedy", (10, 2, 4, 9), squads=4),
    )
}


def stock_design(ship_class: str) -> Design:
    known = find_class(ship_class)
    if known is None:
        raise Refusal(f"There is no class of ship called “{ship_class[:40]}”.", "naval.classes")
    return STOCK[known.name]


def stock_ship(ship_class: str) -> Ship:
    return stock_design(ship_class).ship()
