"""What the commands of every engine are made of."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import BeforeValidator, Field, StringConstraints

from rulebook.fights.engine import Command

Id = Annotated[str, Field(max_length=200)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=120)]
# A form sends a field that was left empty as no text.
Blank = BeforeValidator(lambda given: None if given == "" else given)


def _pairs(given: object) -> object:
    if isinstance(given, str):
        given = given.replace(";", " ").split()
    if isinstance(given, list | tuple):
        return [each.split(",") if isinstance(each, str) else each for each in given]
    return given


def _parted(given: object) -> object:
    return given.replace(",", " ").split() if isinstance(given, str) else given


# A form sends a list as one text: "ahead port ahead", or for pairs "3,4 3,5".
Parted = BeforeValidator(_parted)
Pairs = BeforeValidator(_pairs)


def by_name(commands: Iterable[type[Command]]) -> dict[str, type[Command]]:
    return {command.model_fields["do"].default: command for command in commands}
