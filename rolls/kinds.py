"""What a kind of roll does when it settles. Higher apps add theirs at start-up.

It runs once, inside the action that settled the roll, so undoing that takes the effects back.
"""

from collections.abc import Callable

from campaign.actions import Action
from rolls.models import Roll

on_settling: dict[str, Callable[[Action, Roll], None]] = {}


def apply_effects(action: Action, roll: Roll) -> None:
    if roll.kind and not roll.is_open:
        on_settling[roll.kind](action, roll)
