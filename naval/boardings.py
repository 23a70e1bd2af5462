"""Ways to fight a boarding out. A higher app adds its own at start-up."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import BaseModel

from encounters.fight import Fight


@dataclass(frozen=True)
class Way:
    """`template` is drawn in a grapple's card, with what `card` says of the boarder as `way`."""

    template: str
    card: Callable[[Fight, str], BaseModel]


ways: list[Way] = []
