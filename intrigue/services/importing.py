"""Brings in a cast list: a preview first, and then all of it or nothing."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from campaign.actions import Action
from campaign.audience import EVERYONE, GM_ONLY
from campaign.models import EntryKind, LogEntry
from campaign.selectors.previews import find_preview
from campaign.writing import Write, writes
from characters.models import Character
from characters.selectors.characters import find_character
from characters.services.characters import enlist
from intrigue.castlist import CastListError, Person, Reading, TieRow, read_file, read_text
from intrigue.inputs import CastChoices, CastSource
from intrigue.models import CastPreview, ImportedRow, Profile, Secret, Tie
from intrigue.quotas import TIES
from intrigue.selectors.previews import match, outside_targets, target_key
from intrigue.services.cast import place
from intrigue.services.ties import rate
from rulebook.dice.wording import counted
from rulebook.refusal import Refusal
from rulebook.ties import SUITS, Ratings

_PROBLEMS_SHOWN = 20


@writes("gm")
def preview_cast(write: Write, source: CastSource) -> CastPreview:
    if not (source.file or source.text.strip()):
        raise Refusal("Paste a list, or choose a file.")
    try:
        reading = read_file(source.file) if source.file else read_text(source.text)
    except CastListError as error:
        more = len(error.problems) - _PROBLEMS_SHOWN
        rest = [f"And {more} more."] if more > 0 else []
        raise Refusal("\n".join([*error.problems[:_PROBLEMS_SHOWN], *rest])) from None
    stored = reading.model_dump(mode="json")
    return CastPreview.keep(write.campaign, reading=stored)


@writes("gm")
def import_cast(write: Write, preview_id: str, choices: CastChoices) -> LogEntry:
    reading = Reading.model_validate(find_preview(write, CastPreview, preview_id).reading)
    people = [_as_chosen(person, choices) for person in reading.people]
    targets = outside_targets(reading)
    matches = match(write, people, targets)
    cast, new = dict(matches.characters), {}
    known = sum(person.key in cast for person in people)
    for person, name in zip(people, _distinct_names(people), strict=True):
        if person.key not in cast:
            new[person.key] = _character(write, person, name)
    for key, name in targets.items():
        choice = choices.targets.get(key, cast[key].uid if key in cast else "npc")
        if key in matches.remembered and (cast[key].kind, cast[key].name) == (choice, name):
            continue  # An earlier import made this very person.
        if choice in Character.Kind.values:
            new[key] = Character(campaign=write.campaign, kind=choice, name=name)
        else:
            cast[key] = find_character(write, choice)
    cast |= new

    with Action(write, EntryKind.CHANGE, "A cast list is imported") as action:
        enlist(action, list(new.values()))
        _fill_in(action, [(new[p.key], p) for p in people if p.key in new])
        # Someone who was imported before stays where the GM has since put them.
        fresh = [person for person in people if person.key not in matches.remembered]
        place(action, [(cast[p.key], s.circle, s.position) for p in fresh for s in p.seats])
        ties = _tie_up(action, reading, cast, choices.overwrite_ties)
        summary = f"{counted(len(new), 'new person', 'new people')}, {counted(ties, 'tie')}"
        action.say(summary + (f", and {known} in the cast already" if known else ""), GM_ONLY)
        action.keep_in_log()
    ImportedRow.objects.bulk_create(
        ImportedRow(campaign=write.campaign, key=key, character=character)
        for key, character in cast.items()
        if key not in matches.remembered or character != matches.characters[key]
    )
    return action.entry


def _as_chosen(person: Person, choices: CastChoices) -> Person:
    try:
        person = person.split_at(choices.splits.get(person.key, person.split))
    except ValueError as error:
        raise Refusal(f"Line {person.line}: {error}") from None
    if max(len(person.name), len(person.role)) > 120:
        raise Refusal(f"Line {person.line}: a name or a role may have at most 120 characters.")
    return person


def _distinct_names(people: list[Person]) -> Iterator[str]:
    """Several who have only the same role are numbered, so that lists can tell them apart."""
    alike, seen = Counter(person.role for person in people if not person.name), Counter[str]()
    for person in people:
        seen[person.role] += not person.name
        is_one_of_several = not person.name and alike[person.role] > 1
        yield f"{person.role[:114]} {seen[person.role]}" if is_one_of_several else person.label


def _character(write: Write, person: Person, name: str) -> Character:
    return Character(
        campaign=write.campaign,
        kind=person.kind,
        status=person.status,
        name=name,
        role=person.role,
        gm_notes=person.notes,
    )


def _fill_in(action: Action, arrivals: list[tuple[Character, Person]]) -> None:
    """Only for new people: an import reveals nobody whom the GM has kept hidden."""
    campaign = action.write.campaign
    profiles, secrets = [], []
    for character, person in arrivals:
        if person.revealed:
            action.set(character, "audience", EVERYONE.code)
        if person.description or person.tags:
            profile = Profile(campaign=campaign, uid=character.uid, character=character)
            profile.description, profile.tags = person.description, list(person.tags)
            profiles.append(profile)
        for row in person.secrets:
            secret = Secret(campaign=campaign, holder=character, text=row.text)
            secret.topics = list(row.topics)
            secret.audience = (EVERYONE if row.revealed else GM_ONLY).code
            action.created(secret)
            secrets.append(secret)
    Profile.objects.bulk_create(profiles)
    Secret.objects.bulk_create(secrets)


def _reveal(action: Action, tie: Tie, row: TieRow) -> None:
    action.set(tie, "audience", EVERYONE.code)
    if row.ratings_revealed:
        action.set(tie, "ratings_audience", EVERYONE.code)


def _tie_up(action: Action, reading: Reading, cast: dict[str, Character], overwrite: bool) -> int:
    campaign = action.write.campaign
    ties = {(tie.source_id, tie.target_id): tie for tie in Tie.within(campaign)}
    # Ratings that have moved in play are worth more than those in an old file.
    kept = set() if overwrite else {ends for ends, tie in ties.items() if tie.ratings != Ratings()}
    changed = set()
    for row in reading.ties:
        source, target = cast[row.source], cast[target_key(row)]
        if source == target:
            raise Refusal(f"Line {row.line}: {source.name} would have a tie to themselves.")
        ends = (source.pk, target.pk)
        if ends not in kept:
            tie = ties.setdefault(ends, Tie(campaign=campaign))
            tie.source, tie.target = source, target
            given = row.model_dump(include=set[str](SUITS), exclude_none=True)
            ratings = replace(tie.ratings, **given)
            # An undone import leaves blank ties behind, which are as good as new.
            is_new = tie.pk is None or (tie.ratings == Ratings() != ratings and not tie.audience)
            if is_new and row.revealed:
                _reveal(action, tie, row)
                changed.add(ends)
            if ratings != tie.ratings:
                rate(action, tie, ratings, row.reason or "Imported")
                changed.add(ends)
    pointed_at = {target for _, target in changed}
    for character in {each for each in cast.values() if each.pk in pointed_at}:
        action.needs(character)
    Tie.objects.bulk_create(tie for tie in ties.values() if tie.pk is None)
    if changed:
        TIES.check(Tie.within(action.write.campaign).count())
    return len(changed)
