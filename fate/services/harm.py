"""Hits, conceding, rest and recovery."""

from campaign.actions import Action
from campaign.audience import EVERYONE
from campaign.models import EntryKind
from campaign.writing import Write, writes
from characters.models import Character
from characters.selectors.characters import find_character, find_playable
from fate.inputs import ConditionMark, HitAnswer, NewHit, Resting
from fate.models import FateRoll, FateSheet, Hit
from fate.rows import purse_to_change, sheet_to_change
from fate.selectors.demands import find_to_answer, free_boxes, waiting_demands
from fate.selectors.sheets import written_sheets
from rulebook.dice.wording import counted
from rulebook.fate import harm
from rulebook.fate.harm import Marks, Rest, Soak
from rulebook.refusal import Refusal

_RULE = "fate.stress"
_RESTS: dict[Rest, str] = {
    "conflict": "The conflict is over",
    "breather": "A breather",
    "sleep": "Sleep",
    "safety": "Safety",
    "downtime": "A scene of downtime",
}


def set_marks(action: Action, sheet: FateSheet, marks: Marks, rule: str) -> None:
    who, audience = sheet.character.name, sheet.watchers("conditions")
    for key in harm.CONDITIONS:
        if (key in marks) != (key in sheet.conditions):
            action.say(
                f"{who} is {'' if key in marks else 'no longer '}{key.title()}", audience, rule
            )
    action.set(sheet, "conditions", {key: mark.model_dump() for key, mark in marks.items()})


def land_hit(action: Action, character: Character, shifts: int, no_stress: bool = False) -> Hit:
    """It waits for the character's player, or the GM, to say how it is taken."""
    hit = Hit.objects.create(
        campaign=action.write.campaign, character=character, shifts=shifts, no_stress=no_stress
    )
    action.created(hit)
    action.needs(character)
    return hit


@writes("players")
def deal_hit(write: Write, character_id: str, new: NewHit) -> Hit:
    character = find_playable(write, character_id)
    text = f"{character.name} is hit for {counted(new.shifts, 'shift')}"
    with Action(write, EntryKind.AWARD, text, character.onlookers) as action:
        return land_hit(action, character, new.shifts, new.no_stress)


@writes("players")
def take_hit(write: Write, hit_id: str, answer: HitAnswer) -> None:
    hit = find_to_answer(write, Hit, hit_id)
    character, sheet = hit.character, sheet_to_change(hit.character)
    if answer.choice == "concede":
        return concede(write, character.uid)
    taken_out = answer.choice == "taken-out"
    deed = "is taken out" if taken_out else f"takes a hit of {counted(hit.shifts, 'shift')}"
    with Action(write, EntryKind.AWARD, f"{character.name} {deed}", character.onlookers) as action:
        action.set(hit, "waiting", False)
        if taken_out:
            action.set(sheet, "out", "taken-out")
            return None
        soak = Soak(answer.stress, tuple(dict.fromkeys(answer.conditions)))
        harm.vet_soak(soak, hit.shifts, free_boxes(sheet, hit), sheet.free_conditions)
        action.add(sheet, "stress", soak.stress, "A hit", _RULE)
        if soak.stress:
            action.say(f"{soak.stress} stress", character.onlookers, _RULE)
        set_marks(action, sheet, harm.marked(sheet.marks, soak.conditions), "fate.conditions")
    return None


@writes("players")
def concede(write: Write, character_id: str) -> None:
    character = find_playable(write, character_id)
    sheet = sheet_to_change(character)
    if sheet.out:
        raise Refusal(f"{character.name} is out of this conflict already.", _RULE)
    text = f"{character.name} concedes"
    with Action(write, EntryKind.AWARD, text, character.onlookers) as action:
        for hit in waiting_demands(write, Hit).filter(character=character):
            if not harm.cheapest_soak(hit.shifts, free_boxes(sheet, hit), sheet.free_conditions):
                raise Refusal("It is too late to concede: this hit cannot be absorbed.", _RULE)
            action.set(hit, "waiting", False)
        action.set(sheet, "out", "conceded")
        pay, purse = harm.concession_pay(sheet.marks), purse_to_change(write, character)
        pay = action.add_what_fits(purse, "fate_points", pay, "Conceded", _RULE)
        action.say(f"Gains {counted(pay, 'fate point')}", character.onlookers, _RULE)


@writes("gm")
def mark_condition(write: Write, character_id: str, mark: ConditionMark) -> None:
    sheet = sheet_to_change(find_character(write, character_id))
    marks = harm.marked(sheet.marks, [mark.condition])
    kept = {key: each for key, each in marks.items() if mark.marked or key != mark.condition}
    with Action(write, EntryKind.CHANGE, sheet.character.name) as action:
        set_marks(action, sheet, kept, "fate.conditions")


def give_rest(action: Action, sheet: FateSheet, rest: Rest) -> None:
    who, audience = sheet.character.name, sheet.character.onlookers
    if sheet.stress or sheet.out:
        action.say(f"{who}'s stress clears", audience, _RULE)
    action.add(sheet, "stress", -sheet.stress, _RESTS[rest], _RULE)
    action.set(sheet, "out", "")
    set_marks(action, sheet, harm.after_rest(sheet.marks, rest), "fate.conditions")
    if rest == "downtime" and sheet.rifle_boxes:
        action.add(sheet, "rifle_boxes", -sheet.rifle_boxes, _RESTS[rest], "fate.extras")
        action.say(f"{who}'s long rifle is ready again", audience, "fate.extras")


@writes("players")
def rest(write: Write, character_id: str, resting: Resting) -> None:
    character = find_playable(write, character_id)
    text = f"{character.name}: {_RESTS[resting.rest].lower()}"
    with Action(write, EntryKind.AWARD, text, character.onlookers) as action:
        give_rest(action, sheet_to_change(character), resting.rest)


@writes("gm")
def rest_everyone(write: Write, resting: Resting) -> None:
    """The conflict ends for NPCs too, but only the crew rests."""
    with Action(write, EntryKind.STORY, _RESTS[resting.rest], EVERYONE) as action:
        for sheet in written_sheets(write):
            give_rest(action, sheet, resting.rest if sheet.character.is_hero else "conflict")


def settle_recovery(action: Action, roll: FateRoll) -> None:
    patient = Character.within(action.write.campaign).get(uid=roll.context["patient"])
    sheet, key = sheet_to_change(patient), roll.context["condition"]
    marks = harm.after_treatment(sheet.marks, key, roll.shifts, roll.context["session"])
    verdict = "is no better" if marks == sheet.marks else "clears its first box"
    action.say(f"{patient.name}: {key.title()} {verdict}", patient.onlookers, "fate.recovery")
    set_marks(action, sheet, marks, "fate.recovery")
