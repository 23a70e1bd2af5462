"""The grid skirmish: fights on squares and decks, a ship's stations, and loot."""

from rulebook.skirmish.cards import SkirmishCard
from rulebook.skirmish.loot import Split, split_loot
from rulebook.skirmish.rules import Rules, skirmish_rules
from rulebook.skirmish.sailing import STATIONS, Task, helm_task, hired_hand, pay, station_task
from rulebook.skirmish.sheet import Item, Sheet, problems
from rulebook.skirmish.state import Skirmish

__all__ = [
    "STATIONS",
    "Item",
    "Rules",
    "Sheet",
    "Skirmish",
    "SkirmishCard",
    "Split",
    "Task",
    "helm_task",
    "hired_hand",
    "pay",
    "problems",
    "skirmish_rules",
    "split_loot",
    "station_task",
]
