"""How a cast list would fit the campaign as it stands."""

from dataclasses import dataclass, field
from functools import cached_property

from pydantic import BaseModel

from campaign.viewer import Viewer
from characters.models import Character
from characters.selectors.characters import visible_characters
from intrigue.castlist import Person, Reading, TieRow
from intrigue.castlist.own_form import key_of
from intrigue.castlist.reading import Origin
from intrigue.models import CastPreview, ImportedRow
from intrigue.selectors.profiles import visible_profiles
from rulebook.names import fold


class PreviewPerson(Person):
    known_as: str | None


class PreviewTarget(BaseModel):
    """Someone whom a tie points at, and who has no row in the list."""

    key: str
    name: str
    choice: str


class PreviewCard(BaseModel):
    id: str
    people: list[PreviewPerson]
    circles: list[str]
    ties: tuple[TieRow, ...]
    targets: list[PreviewTarget]
    warnings: tuple[str, ...]
    origin: Origin

    @cached_property
    def names(self) -> dict[str, str]:
        return {person.key: person.label for person in self.people}


@dataclass
class Matches:
    """Characters by the keys of a list's people and targets."""

    characters: dict[str, Character] = field(default_factory=dict)
    remembered: set[str] = field(default_factory=set)


def target_key(tie: TieRow) -> str:
    return tie.target_key or f"target {fold(tie.target)}"


def outside_targets(reading: Reading) -> dict[str, str]:
    return {target_key(tie): tie.target for tie in reading.ties if tie.target_key is None}


def match(viewer: Viewer, people: list[Person], targets: dict[str, str]) -> Matches:
    """First by an export's id or the row as it was once read, and then by name."""
    cast = {character.pk: character for character in visible_characters(viewer).order_by("id")}
    rows = ImportedRow.objects.filter(campaign=viewer.campaign).order_by("id")
    # A row whose person was merged away now stands for the one who was kept.
    merges = visible_profiles(viewer).exclude(merged={}).values_list("character", "merged")
    by_id = {uid: cast[pk] for pk, merged in merges for uid in merged if pk in cast}
    by_id |= {character.uid: character for character in cast.values()}
    known = {
        key: by_id[uid] for key, uid in rows.values_list("key", "character__uid") if uid in by_id
    }
    known |= {key_of(character.uid): character for character in cast.values()}
    keys = [*(person.key for person in people), *targets]
    found = Matches({key: known[key] for key in keys if key in known})
    found.remembered = set(found.characters)

    claimed = {character.pk for character in found.characters.values()}
    unclaimed: dict[str, list[Character]] = {}
    for pk, character in cast.items():
        if pk not in claimed:
            unclaimed.setdefault(fold(character.name), []).append(character)
    # A Hero's row has first claim on the Hero, whoever else in the list shares the name.
    for person in people:
        namesakes = unclaimed.get(fold(person.name), [])
        hero = next((character for character in namesakes if character.is_hero), None)
        if hero and person.kind == "hero" and person.key not in found.characters:
            found.characters[person.key] = hero
            namesakes.remove(hero)
    for key, name in [*((person.key, person.name) for person in people), *targets.items()]:
        # Two rows with one name are two people, so each character is matched once.
        if key not in found.characters and unclaimed.get(fold(name)):
            found.characters[key] = unclaimed[fold(name)].pop(0)
    return found


def preview_card(viewer: Viewer, preview: CastPreview) -> PreviewCard:
    reading = Reading.model_validate(preview.reading)
    targets = outside_targets(reading)
    known = match(viewer, list(reading.people), targets).characters
    return PreviewCard(
        id=preview.uid,
        people=[
            PreviewPerson(**dict(p), known_as=known[p.key].name if p.key in known else None)
            for p in reading.people
        ],
        circles=list({fold(s.circle): s.circle for p in reading.people for s in p.seats}.values()),
        ties=reading.ties,
        targets=[
            PreviewTarget(key=key, name=name, choice=known[key].uid if key in known else "npc")
            for key, name in targets.items()
        ],
        warnings=reading.warnings,
        origin=reading.origin,
    )
