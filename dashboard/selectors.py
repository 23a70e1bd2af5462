from django.db.models import QuerySet
from django.http import Http404
from pydantic import BaseModel

from campaign.inputs import LogQuery
from campaign.models import Change, LogEntry
from campaign.selectors.log import EntryCard, entry_card, matching_entries
from campaign.viewer import Viewer
from characters.selectors.characters import find_character
from intrigue.selectors.appearances import appearances
from rolls.selectors.rolls import RollCard, roll_card


class LogItem(EntryCard):
    roll: RollCard | None


class LogPage(BaseModel):
    results: list[LogItem]
    next: str | None


def log_page(viewer: Viewer, query: LogQuery, among: QuerySet[LogEntry] | None = None) -> LogPage:
    """A roll has its entry's audience, so it can be fetched along with it."""
    matching = matching_entries(viewer, query, among)
    entries = list(matching.select_related("roll")[: query.limit + 1])
    items = [
        LogItem.model_construct(
            **vars(entry_card(viewer, entry)),
            roll=roll_card(viewer, entry.roll) if hasattr(entry, "roll") else None,
        )
        for entry in entries[: query.limit]
    ]
    return LogPage(results=items, next=items[-1].id if len(entries) > query.limit else None)


def history_page(viewer: Viewer, query: LogQuery, character_id: str) -> LogPage:
    if not viewer.sees(find_character(viewer, character_id).confidants):
        raise Http404
    changes = Change.objects.filter(about=character_id).exclude(model__startswith="rolls.")
    changing = LogEntry.objects.filter(id__in=changes.values("entry"))
    return log_page(viewer, query.model_copy(update={"show": "all"}), changing)


def appearances_page(viewer: Viewer, query: LogQuery, character_id: str) -> LogPage:
    return log_page(viewer, query, appearances(viewer, find_character(viewer, character_id)))
