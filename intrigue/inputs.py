from typing import Annotated, Literal

from pydantic import Field

from campaign.inputs import Reveal
from intrigue.castlist.limits import MAX_PEOPLE, MAX_ROWS
from plumbing.inputs import Edit, Id, Input, Name, Prose, Sentence, Words
from rulebook.ties import MAX_RATING

RatingValue = Annotated[int, Field(ge=0, le=MAX_RATING)]
# A target's key is its name as `fold` leaves it, which can be much longer.
Key = Annotated[str, Field(max_length=5000)]


def listed(text: str) -> list[str]:
    """Names that were typed with commas between them."""
    return list(dict.fromkeys(name.strip()[:120] for name in text.split(",") if name.strip()))


class NewNpc(Input):
    name: Name
    role: Words = ""
    circles: Sentence = Field(default="", description="Names, with commas between them.")


class CirclesEdit(Edit):
    circles: Sentence = Field(description="Names, with commas between them.")


class CastQuery(Input):
    search: Sentence = ""
    circle: Words = ""
    tag: Words = ""


class GridQuery(CastQuery):
    page: int = Field(default=1, ge=1, le=1000)


class TieEdit(Edit):
    """Set suits, or the feelings that stand for them."""

    cups: RatingValue | None = None
    coins: RatingValue | None = None
    staves: RatingValue | None = None
    swords: RatingValue | None = None
    like: RatingValue | None = None
    dislike: RatingValue | None = None
    useful: RatingValue | None = None
    reason: Sentence = ""


class NewTie(TieEdit):
    target: Id = Field(title="Whom the tie is toward")


class TieQuery(Input):
    character: Id | None = Field(default=None, description="Only ties from or to this person.")


class TieReveal(Reveal):
    ratings: bool = Field(
        default=False, description="Its numbers too, and not just that it exists."
    )


class ProfileEdit(Edit):
    description: Prose = Field(default="", description="Markdown, for all who know this person.")
    tags: Sentence = Field(default="", description="With commas between them.")


class NewSecret(Input):
    text: Prose = Field(title="The secret", min_length=1)
    topics: Sentence = Field(default="", description="With commas between them.")


class SecretEdit(Edit):
    text: Prose = Field(default="", title="The secret", min_length=1)
    topics: Sentence = ""


class NoteEdit(Edit):
    text: Prose


class Merge(Input):
    duplicate: Id = Field(description="The NPC who is folded into this one, and then removed.")


class CastSource(Input):
    text: str = Field(default="", description="Pasted lines.")
    file: bytes = Field(
        default=b"", description="CSV, TSV, XLSX or a Kanka zip, as multipart form data."
    )


class CastChoices(Input):
    splits: dict[Key, Annotated[int, Field(ge=0, le=20_000)]] = Field(
        default={},
        max_length=MAX_PEOPLE,
        description="By a person's key: how many of the row's words are the role.",
    )
    targets: dict[Key, Id | Literal["hero", "npc"]] = Field(
        default={},
        max_length=MAX_ROWS,
        description="By a target's key: a character, or a new Hero or NPC.",
    )
    overwrite_ties: bool = Field(
        default=False, description="Replaces the ratings of ties that exist already."
    )
