"""Each option in words, for the settings page and the reference."""

from dataclasses import dataclass
from typing import cast, get_args

from rulebook.options import Options

_CHOICE_LABELS = {
    "gm-only": "GM only",
    "game-session": "Each game session",
    "story": "Each Story",
    "like-dislike-useful": "Like, Dislike and Useful",
    "suits": "The four suits",
    "kept-dice": "Kept dice",
    "compared": "+1 if it is higher, −1 if lower",
    "added": "Added to the total",
    "preset": "As the rule set has it",
    "from-ten": "10 + 5 × knack",
    "from-wits": "5 × (Wits − 1) + knack",
    "from-five": "5 + 5 × knack",
    "wits-plus-one": "Wits + 1",
    "past-the-round": "Last past the round, up to Wits",
    "for-the-round": "Last until the round ends",
    "two-dice": "2 dice",
    "one-to-defend": "2 dice, or 1 to defend; 2 more buy an extra action",
    "highest-first": "Highest Initiative Total first",
    "highest-picks": "The highest picks a place",
    "hit-on-five": "Passive Defense 5",
    "rolling": "Defends with Rolling",
    "replaces": "Its knack replaces the others",
    "caps": "Its knack caps the others",
}


@dataclass(frozen=True)
class Option:
    key: str
    title: str
    rule: str
    default: str | int
    choices: tuple[str, ...]

    def label(self, value: str | int) -> str:
        return _CHOICE_LABELS.get(str(value), str(value).capitalize())


OPTIONS = {
    key: Option(
        key=key,
        title=str(field.title),
        rule=cast(dict[str, str], field.json_schema_extra)["rule"],
        default=field.default,
        choices=get_args(field.annotation),
    )
    for key, field in Options.model_fields.items()
}
