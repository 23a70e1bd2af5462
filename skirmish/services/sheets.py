"""Signing fighters on, and changing their sheets."""

from collections.abc import Mapping
from typing import Any

from campaign.actions import Action
from campaign.audience import EVERYONE, GM_ONLY
from campaign.models import EntryKind
from campaign.writing import Write, writes
from characters.inputs import NewCharacter
from characters.models import Character
from characters.selectors.characters import find_playable
from characters.services.characters import introduce
from plumbing.refusals import NotAllowed
from rulebook.refusal import Refusal
from rulebook.skirmish import Sheet, problems
from rulebook.skirmish.rolls import RULE
from skirmish.inputs import FighterEdit, NewFighter
from skirmish.models import FighterSheet
from skirmish.rows import rules_of, sheet_of, sheet_to_change
from skirmish.selectors.sheets import may_respread

_LISTS = ("guns", "gear")
_BELONGINGS = {"blade", *_LISTS}


@writes("players")
def sign_on(write: Write, new: NewFighter) -> FighterSheet:
    written = Sheet.model_validate(new.model_dump(include=set(Sheet.model_fields)))
    if not write.is_gm:
        _require_legal(write, written)
    is_hero = new.kind == Character.Kind.HERO
    text = f"{new.name} {'signs on' if is_hero else 'joins the cast'}"
    with Action(write, EntryKind.CHANGE, text, EVERYONE if is_hero else GM_ONLY) as action:
        identity = NewCharacter(name=new.name, kind=new.kind, player=new.player)
        return first_sheet(introduce(action, identity), written)


def first_sheet(character: Character, written: Sheet, **more: object) -> FighterSheet:
    """It needs no entry of its own in the log, since it is put away with its character."""
    row = sheet_of(character)
    for name, value in (written.model_dump(mode="json") | more).items():
        setattr(row, name, value)
    row.save()
    return row


@writes("players")
def edit_sheet(write: Write, character_id: str, edit: FighterEdit) -> FighterSheet:
    row = sheet_to_change(find_playable(write, character_id))
    values = edit.model_dump(mode="json", include=set(edit.given()))
    if not write.is_gm:
        _vet_players_change(write, row.written, values)
    with Action(write, EntryKind.CHANGE, row.character.name) as action:
        action.edit(row, {k: v for k, v in values.items() if k not in _LISTS}, edit.seen)
        for name in _LISTS:
            if name in values and values[name] != getattr(row, name):
                action.set(row, name, values[name])
                carried = (one if name == "guns" else one["name"] for one in values[name])
                action.say(f"{name.title()}: {', '.join(carried) or 'none'}", row.watchers(name))
    return row


def _vet_players_change(write: Write, before: Sheet, values: Mapping[str, Any]) -> None:
    if all(getattr(before, name) == values[name] for name in values.keys() - _BELONGINGS):
        return
    if not may_respread(write, before, rules_of(write.campaign)):
        raise NotAllowed("The GM has set this fighter's numbers, and only a GM can change them.")
    _require_legal(write, Sheet.model_validate(before.model_dump() | dict(values)))


def _require_legal(write: Write, sheet: Sheet) -> None:
    if found := problems(sheet, rules_of(write.campaign)):
        raise Refusal(" ".join(found), RULE)
