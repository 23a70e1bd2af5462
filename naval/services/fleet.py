"""Ships come into a battle from the shipyard, or from stock."""

from dataclasses import replace

from campaign.writing import Write, writes
from characters.selectors.characters import find_character
from encounters.fight import Fight
from encounters.services.playing import carry_out, open_for_play
from naval.battles import NAVAL, id_in_battle, in_the_shipyard, is_secret
from naval.inputs import Mustering, NewShip
from naval.models import Sailing
from plumbing.ids import new_id
from rulebook.fights import Command
from rulebook.names import unused
from rulebook.naval import AddShip, Battle, Muster
from rulebook.naval.gm_commands import Begin
from rulebook.refusal import Refusal
from rulebook.ships import Officers, Ship, find_class, stock_ship
from ships.models import Vessel
from ships.selectors.ships import find_ship, require_afloat


@writes("gm")
def add_ship(write: Write, fight_id: str, new: NewShip) -> None:
    fight = open_for_play(write, fight_id, kind=NAVAL)
    if not new.side:
        raise Refusal("Name her side, such as “The party” or “Castille”.")
    if find_class(new.ship):
        ship_id, ship, hidden = new_id(), _stock(fight.state, new), False
    else:
        vessel = require_afloat(find_ship(write, new.ship))
        ship_id, ship, hidden = id_in_battle(vessel), vessel.ship(), is_secret(vessel)
        if ship_id in fight.state.vessels:
            raise Refusal(f"{vessel.name} is in this battle already.")
        _note_sailing(fight, ship_id, ship)
    command = AddShip(
        id=ship_id,
        ship=ship,
        hidden=hidden if new.hidden is None else new.hidden,
        **new.model_dump(exclude={"ship", "name", "hidden"}),
    )
    carry_out(write, replace(fight, joining=ship.officers.aboard), command)


def _stock(battle: Battle, new: NewShip) -> Ship:
    ship = stock_ship(new.ship)
    taken = {vessel.name for vessel in battle.vessels.values()}
    return ship.model_copy(update={"name": unused(new.name or ship.name, taken)})


@writes("gm")
def muster(write: Write, fight_id: str, mustering: Mustering) -> None:
    fight = open_for_play(write, fight_id, kind=NAVAL)
    officers = Officers(**mustering.model_dump(exclude={"ship"}, exclude_none=True))
    for person in officers.aboard:
        character = find_character(write, person)
        if not hasattr(character, "sheet"):
            raise Refusal(f"{character.name} has no statistics to lend.", "naval.officers")
    command = Muster(ship=mustering.ship, officers=officers)
    carry_out(write, replace(fight, joining=officers.aboard), command)


def renew(write: Write, battle: Battle) -> None:
    """A ship that has sunk or been removed since stays as the set-up had her."""
    for ship_id, vessel in _afloat(write, battle).items():
        _reread(battle, ship_id, vessel)


def renew_on_beginning(write: Write, fight: Fight, command: Command) -> bool:
    """A set-up may be weeks old. A ship that has not changed keeps what the GM set by hand."""
    battle: Battle = fight.state
    if not (isinstance(command, Begin) and write.is_gm and battle.phase == "set-up"):
        return False
    sailings = Sailing.objects.filter(encounter=fight.encounter)
    read = {ship_id: Ship(**ship) for ship_id, ship in sailings.values_list("ship", "as_read")}
    for ship_id, vessel in _afloat(write, battle).items():
        now = vessel.ship()
        if read.get(ship_id) != now or sailings.filter(ship=ship_id, reread=True).exists():
            _reread(battle, ship_id, vessel)
            _note_sailing(fight, ship_id, now, reread=True)
    return True


def _afloat(write: Write, battle: Battle) -> dict[str, Vessel]:
    rows = in_the_shipyard(write, battle)
    return {ship_id: row for ship_id, row in rows.items() if row.fate != Vessel.Fate.SUNK}


def _reread(battle: Battle, ship_id: str, vessel: Vessel) -> None:
    """She keeps the people who were mustered for the battle if the shipyard names nobody."""
    in_battle, ship = battle.vessels[ship_id], vessel.ship()
    if not ship.officers.aboard:
        ship = ship.model_copy(update={"officers": in_battle.ship.officers})
    in_battle.ship, in_battle.crew_at_start = ship, ship.current.crew


def _note_sailing(fight: Fight, ship_id: str, ship: Ship, *, reread: bool = False) -> None:
    Sailing.objects.update_or_create(
        campaign=fight.viewer.campaign,
        encounter=fight.encounter,
        ship=ship_id,
        defaults={"as_read": ship.model_dump(mode="json"), "reread": reread},
    )
