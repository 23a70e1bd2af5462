"""A fight between two ships' crews (`naval.boarders`, `naval.quick-boarding`).

It knows nothing of ships: the battle says what each side brings, and reads back what it lost.
"""

from pydantic import BaseModel, Field

from rulebook.combat import gm_commands as gm
from rulebook.combat.cards import BoardingCrew
from rulebook.combat.crews import crew_cards
from rulebook.combat.flow import run
from rulebook.combat.joining import add_foe, add_person
from rulebook.combat.scene import Scene
from rulebook.combat.staging import begin, resume
from rulebook.combat.state import Boarding, Crew, Fight
from rulebook.combat.terms import FULL_SQUAD, MAX_FIGHTERS, MAX_RATING
from rulebook.combat.wounding import reckon
from rulebook.dice import ScriptedDice
from rulebook.dice.wording import counted
from rulebook.fights import Company, PlainDice, Play
from rulebook.refusal import Refusal
from rulebook.rule_sets import HOUSE, CombatRules

RULE = "naval.boarders"
ROUNDS = 6


class Party(BaseModel, frozen=True):
    """What one ship brings. `fallen` of its Brutes are down already, from an earlier round.

    `people` have sheets in the company. They and the stock `lieutenants` are its officers.
    """

    side: str
    squads: int = Field(ge=0, le=MAX_FIGHTERS)
    rating: int = Field(ge=1, le=MAX_RATING)
    military: bool = False
    lieutenants: int = Field(default=0, ge=0, le=MAX_FIGHTERS)
    people: tuple[str, ...] = ()
    fallen: int = Field(default=0, ge=0)
    officers_down: bool = False


class RoundOfLosses(BaseModel, frozen=True):
    round: int
    boarder: int
    boarded: int


class QuickBoarding(BaseModel, frozen=True):
    """The crews count all who have fallen, and `rounds` those of this boarding round by round."""

    rounds: tuple[RoundOfLosses, ...]
    boarder: BoardingCrew
    boarded: BoardingCrew


def boarding_fight(
    rules: CombatRules,
    boarder: Party,
    boarded: Party,
    company: Company,
    *,
    rounds: int = ROUNDS,
    autopilot: bool = True,
) -> Fight:
    """In its set-up stage, with everyone placed. `autopilot` is for squads and Lieutenants.

    After each `rounds` it pauses for the naval round, until `Resume`. No die is thrown yet.
    """
    if boarder.side == boarded.side:
        raise Refusal("The two sides of a boarding need different names.", RULE)
    crews = [
        Crew(side=party.side, brutes=party.squads * FULL_SQUAD, military=party.military)
        for party in (boarder, boarded)
    ]
    boarding = Boarding(boarder=crews[0], boarded=crews[1], rounds=rounds, until_round=rounds)
    fight = Fight(rules=rules, aboard=True, boarding=boarding)
    scene = Scene(fight, Play(PlainDice(ScriptedDice(())), company))
    for party, crew in zip((boarder, boarded), crews, strict=True):
        _muster(scene, party, crew, autopilot)
    return fight


def _muster(scene: Scene, party: Party, crew: Crew, autopilot: bool) -> None:
    side = party.side
    for person in party.people:
        if person in scene.company.people:
            add_person(scene, gm.AddPerson(person=person, side=side))
    stock = gm.AddFoe(stock="lieutenant", side=side, autopilot=autopilot)
    for _ in range(party.lieutenants):
        add_foe(scene, stock.model_copy(update={"name": f"{side} Lieutenant"}))
    for fighter in scene.fighters.values():
        if fighter.side == side:
            fighter.officer, fighter.yielded = True, party.officers_down
            reckon(scene, fighter)
    crew.lost = crew.weighed = min(party.fallen, crew.brutes)
    # Earlier losses are spread evenly, as attacking the fullest squad spreads them.
    each, over = divmod(crew.brutes - crew.lost, party.squads or 1)
    for place in range(party.squads):
        if brutes := each + (place < over):
            squad = {"name": f"{side} crew", "rating": party.rating, "brutes": brutes}
            add_foe(scene, stock.model_copy(update={"stock": "sailors", **squad}))


def quick_boarding(
    boarder: Party, boarded: Party, play: Play, *, rounds: int = ROUNDS
) -> QuickBoarding:
    """Squads alone. Each round's losses are told on `play`, and none of the rolls."""
    only_squads = {"people": (), "lieutenants": 0}
    ours, theirs = (party.model_copy(update=only_squads) for party in (boarder, boarded))
    fight = boarding_fight(HOUSE, ours, theirs, Company(), rounds=rounds)
    assert fight.boarding is not None
    fight.boarding.quick = True
    scene, losses, crews = Scene(fight, Play(play.dice)), [], crew_cards(fight)
    while fight.round < rounds and not any(crew.should_surrender for crew in crews):
        if fight.stage == "set-up":
            begin(scene, gm.Begin())
        else:
            resume(scene, gm.Resume())
        run(scene)
        before, crews = crews, crew_cards(fight)
        lost = [now.fallen - then.fallen for now, then in zip(crews, before, strict=True)]
        losses.append(RoundOfLosses(round=fight.round, boarder=lost[0], boarded=lost[1]))
        text = (
            f"Boarding, round {fight.round}: {boarder.side} loses {counted(lost[0], 'Brute')}, "
            f"and {boarded.side} {lost[1]}."
        )
        play.tell("boarding-round", text, "naval.quick-boarding")
    return QuickBoarding(rounds=tuple(losses), boarder=crews[0], boarded=crews[1])
