from campaign.actions import Action
from campaign.audience import EVERYONE, GM_ONLY
from campaign.models import EntryKind
from campaign.writing import Write
from piracy.models import Good, Port, Ship, Work
from plumbing.inputs import Edit


def edit_and_reveal(write: Write, row: Port | Ship, edit: Edit) -> None:
    """Hiding comes first and revealing last, so that no change is told to the wrong people."""
    values = edit.given()
    revealed = values.pop("revealed", row.revealed)
    if row.revealed and not revealed:
        with Action(write, EntryKind.CHANGE, f"Hidden: {row.name}", GM_ONLY) as action:
            action.set(row, "audience", GM_ONLY.code)
    with Action(write, EntryKind.CHANGE, row.name) as action:
        action.edit(row, values, edit.seen)
    if revealed and not row.revealed:
        news = "Sail ho" if isinstance(row, Ship) else "On the chart"
        with Action(write, EntryKind.STORY, f"{news}: {row.name}", EVERYONE) as action:
            action.set(row, "audience", EVERYONE.code)


def put_away(write: Write, row: Port | Good | Ship | Work) -> None:
    with Action(write, EntryKind.CHANGE, f"Removed: {row.name}", row.watchers("name")) as action:
        action.set(row, "removed", True)
