"""What a fighter's player sends. The GM may send any of them for anyone.

`fighter` and `target` are fighters' ids, and `arm` is a place in a fighter's weapons. An action
is paid for in the cheapest way open, which the view names beforehand in `Choices.payment`.
"""

from typing import Annotated, Literal

from pydantic import Field

from rulebook.combat.terms import (
    MAX_ARMS,
    MAX_HEIGHT,
    MOST_RAISES,
    USUAL_TN,
    Manner,
    Spot,
    Technique,
)
from rulebook.fights import Command
from rulebook.fights.fields import Blank, Id, Name
from rulebook.traits import Trait

Raises = Annotated[int, Field(ge=0, le=MOST_RAISES)]
ArmPlace = Annotated[int, Field(ge=-1, lt=MAX_ARMS)]
Height = Annotated[int, Field(ge=-MAX_HEIGHT, le=MAX_HEIGHT)]
Tn = Annotated[int, Field(ge=0, le=200)]
BARE_HANDS = -1


class Deed(Command):
    fighter: Id


class Attack(Deed):
    """`raises` are for damage, or for more Brutes. With no `arm`, the best one for the technique.

    `steps` is extra movement in a fight without zones. Among zones it is worked out.
    A player's claim of `treachery` waits for the GM's `allow`.
    """

    do: Literal["attack"] = "attack"
    target: Id
    technique: Technique = "plain"
    arm: Annotated[ArmPlace | None, Blank] = None
    raises: Raises = 0
    spot: Spot = ""
    past_armor: bool = False
    treachery: bool = False
    steps: Raises = 0
    long_range: bool = False
    # What Tagging does: gain a Drama Die, or take one of the target's.
    tag: Literal["gain", "take"] = "gain"


class Together(Deed):
    """Every squad of this one's side that has a die in this Phase acts, as on autopilot.

    With `all_round` they go on doing so until the round ends.
    """

    do: Literal["together"] = "together"
    all_round: bool = False
    target: Id = ""


class Hold(Deed):
    do: Literal["hold"] = "hold"


class Pass(Deed):
    """Lets the die go."""

    do: Literal["pass"] = "pass"


class BuyAction(Deed):
    """Two more dice for a second action in this turn."""

    do: Literal["extra"] = "extra"


class Reroll(Deed):
    """Combat Reflexes: the Action Die of this Phase is rolled again."""

    do: Literal["reroll"] = "reroll"
    phase: Annotated[int, Field(ge=1, le=10)]


class Move(Deed):
    """To a touching `zone`, or without zones to a `height`. `past` names a foe to get by.

    With `rush`, a climb of one level takes no action, and 2 Raises on all rolls this Phase.
    """

    do: Literal["move"] = "move"
    zone: Id = ""
    height: Annotated[Height | None, Blank] = None
    past: Id = ""
    manner: Manner = "footwork"
    rush: bool = False


class Stand(Deed):
    do: Literal["stand"] = "stand"


class Draw(Deed):
    """Draws a weapon or picks it up. What that hand held is put away."""

    do: Literal["draw"] = "draw"
    arm: ArmPlace
    hand: Literal["main", "off"] = "main"


class Reload(Deed):
    """One action of loading, cleaning or readying."""

    do: Literal["reload"] = "reload"
    arm: ArmPlace


class BreakFree(Deed):
    """From a grapple or a Bind. Whoever began it lets go without a roll or a die."""

    do: Literal["break-free"] = "break-free"


class PressBind(Deed):
    do: Literal["press-bind"] = "press-bind"


class Watch(Deed):
    do: Literal["watch"] = "watch"
    zone: Id


class Heal(Deed):
    """Once the fight is over it takes no die."""

    do: Literal["heal"] = "heal"
    target: Id
    knack: Literal["first-aid", "surgery"] = "first-aid"


class Stunt(Deed):
    """Any other roll. With a `target` it is a contest against their `against` Trait.

    `tn` and `against` count only from the GM. A player's stunt waits for the GM's `allow`.
    """

    do: Literal["stunt"] = "stunt"
    text: Name = ""
    # With none, the knack's usual Trait.
    trait: Annotated[Trait | None, Blank] = None
    knack: Id = ""
    tn: Tn = USUAL_TN
    raises: Raises = 0
    target: Id = ""
    against: Trait = "wits"


class TakeBack(Deed):
    """Drops a stunt or an attack on which the GM has yet to rule."""

    do: Literal["take-back"] = "take-back"


class Rally(Deed):
    """A Drama Die gets one who is Knocked Out up again."""

    do: Literal["rally"] = "rally"


class Answer(Deed):
    """`choice` is the key of one of the prompt's answers. None takes the suggested one."""

    do: Literal["answer"] = "answer"
    choice: Id = ""


class Autopilot(Command):
    """For one fighter. The GM may name a `side` instead, or neither for everyone but Heroes."""

    do: Literal["autopilot"] = "autopilot"
    fighter: Id = ""
    side: Name = ""
    on: bool = True
