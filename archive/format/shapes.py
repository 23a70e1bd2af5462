"""The shape of each JSON column that no property of its model reads."""

from typing import Any

from pydantic import BaseModel

from archive.format.tables import Model
from brewing.models import Failure
from builder.models import Draft
from campaign.models import LogEntry
from characters.models import Sheet
from combat.models import Boarding
from encounters.models import Encounter, Step
from encounters.real_dice import Pending, Thrown
from encounters.summary import Summary
from fate.models import FateRoll
from intrigue.models import Profile, Secret
from naval.models import PlotDraft, Sailing
from piracy.models import Division
from piracy.models import Ship as PirateShip
from repartee.models import Offer, Proposal
from rolls.inputs import Terms
from rolls.models import Call, Roll
from rulebook.clock import Clock
from rulebook.creation.build import Build
from rulebook.fights import Event
from rulebook.heroes import Hero
from rulebook.naval.state import Plot
from rulebook.piracy.division import Reckoning
from rulebook.ships.ship import Ship
from skirmish.models import TaskRoll
from skirmish.selectors.crew import TaskResult
from tie_web.models import Arrangement


class _Line(BaseModel, strict=True):
    text: str
    rule: str
    audience: str


class _Intent(BaseModel):
    action: str


_OF_A_HERO = (
    *("schools", "initiations", "tricks", "styles", "pieces"),
    *("skills", "advantages", "languages", "hubrises"),
)

SHAPES: dict[Model, dict[str, Any]] = {
    LogEntry: {"lines": list[_Line], "time": Clock},
    Sheet: {column: Hero.model_fields[column].annotation for column in _OF_A_HERO},
    Call: {"terms": Terms},
    Roll: {"context": dict},
    Draft: {"build": Build, "waivers": dict[str, str]},
    Failure: {"time": Clock},
    Profile: {"tags": list[str], "merged": dict[str, str]},
    Secret: {"topics": list[str]},
    Proposal: {"intent": _Intent},
    Offer: {"act": Clock, "made": Clock},
    Arrangement: {"places": dict[str, tuple[int, int]]},
    Encounter: {"commanders": dict[str, str], "pending": Pending | None},
    Step: {
        "command": dict | None,
        "dice": list[Thrown],
        "events": list[Event],
        "summary": Summary,
    },
    PlotDraft: {"plot": Plot},
    Sailing: {"as_read": Ship},
    Boarding: {"terms": dict[str, bool | int]},
    FateRoll: {"context": dict, "results": list[_Line]},
    PirateShip: {"officers": dict[str, str], "votes": dict[str, str]},
    Division: {"reckoning": Reckoning},
    TaskRoll: {"result": TaskResult},
}
