"""The forces of a boarding."""

from rulebook.naval.state import Force, Grapple, Vessel

BRUTES_IN_A_SQUAD = 6
LIEUTENANTS = 3


def muster(vessel: Vessel, *, boarded: bool) -> Force:
    ship = vessel.ship
    rating = ship.defending_squad_rating if boarded else ship.squad_rating
    return Force(ship=vessel.id, crew=ship.current.crew, rating=rating)


def squads(force: Force) -> int:
    return force.crew * (3 if force.all_hands else 2)


def brutes(force: Force) -> int:
    return squads(force) * BRUTES_IN_A_SQUAD


def crew_lost(force: Force) -> int:
    return force.crew * force.fallen // brutes(force) if force.crew else 0


def surrender_line(force: Force, vessel: Vessel) -> int:
    quarters = 3 if vessel.ship.military else 2
    return -(-brutes(force) * quarters // 4)


def should_surrender(force: Force, vessel: Vessel) -> bool:
    return force.officers_down or force.fallen >= surrender_line(force, vessel)


def personal_rounds(grapple: Grapple) -> int:
    return 2 if grapple.after_ram else 6
