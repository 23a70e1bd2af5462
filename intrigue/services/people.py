"""What is written about a person: their profile, their secrets, and players' notes."""

from collections.abc import Mapping
from typing import Any

from campaign.actions import Action
from campaign.audience import GM_ONLY
from campaign.fields import arrow, check_unchanged, label_of
from campaign.models import EntryKind, Tracked
from campaign.writing import Write, writes
from characters.models import Character
from characters.selectors.characters import find_character
from intrigue.inputs import NewSecret, NoteEdit, ProfileEdit, SecretEdit, listed
from intrigue.models import Note, Profile, Secret
from intrigue.selectors.profiles import profile_of
from intrigue.selectors.secrets import find_secret
from rulebook.refusal import Refusal


def saved_profile(character: Character) -> Profile:
    profile = profile_of(character)
    if profile.pk is None:
        profile.save()
    return profile


def _edit(
    action: Action, row: Tracked, values: dict[str, Any], seen: Mapping[str, Any], many: str
) -> None:
    """`many` is the field that is typed with commas, and kept as a list."""
    if many in values:
        before, after = ", ".join(getattr(row, many)), listed(values.pop(many))
        check_unchanged(many, f"the {many}", before, ", ".join(after), seen)
        action.say(f"{label_of(row, many)} {arrow(before, ', '.join(after))}", GM_ONLY)
        action.set(row, many, after)
    action.edit(row, values, seen)


@writes("gm")
def edit_profile(write: Write, character_id: str, edit: ProfileEdit) -> None:
    character = find_character(write, character_id)
    with Action(write, EntryKind.CHANGE, character.name, GM_ONLY) as action:
        _edit(action, saved_profile(character), edit.given(), edit.seen, "tags")


@writes("gm")
def add_secret(write: Write, character_id: str, new: NewSecret) -> Secret:
    holder = find_character(write, character_id)
    if not new.text:
        raise Refusal("Write the secret first.")
    secret = Secret.objects.create(
        campaign=write.campaign, holder=holder, text=new.text, topics=listed(new.topics)
    )
    with Action(write, EntryKind.CHANGE, f"{holder.name} has a new secret", GM_ONLY) as action:
        action.created(secret)
    return secret


@writes("gm")
def edit_secret(write: Write, secret_id: str, edit: SecretEdit) -> Secret:
    secret = find_secret(write, secret_id)
    with Action(write, EntryKind.CHANGE, f"A secret of {secret.holder.name}", GM_ONLY) as action:
        _edit(action, secret, edit.given(), edit.seen, "topics")
    return secret


@writes("gm")
def remove_secret(write: Write, secret_id: str) -> None:
    secret = find_secret(write, secret_id)
    text = f"A secret of {secret.holder.name} is removed"
    with Action(write, EntryKind.CHANGE, text, GM_ONLY) as action:
        action.set(secret, "removed", True)


@writes("members")
def write_note(write: Write, character_id: str, edit: NoteEdit) -> None:
    """A player's jottings stay out of the log."""
    character = find_character(write, character_id)
    note, _ = Note.objects.get_or_create(
        campaign=write.campaign, author=write.member, character=character
    )
    check_unchanged("text", "these notes", note.text, edit.text, edit.seen)
    note.text = edit.text
    note.save(update_fields=["text"])
    write.news |= note.news("text")
