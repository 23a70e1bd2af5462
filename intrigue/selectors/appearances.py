"""Where in the log someone turns up. Edits to their page are not appearances."""

import re

from django.db.models import Max, Q, QuerySet

from campaign.models import Change, EntryKind, LogEntry
from campaign.selectors.log import in_fullest_headline, visible_entries
from campaign.viewer import Viewer
from characters.models import Character
from characters.selectors.characters import visible_characters
from intrigue.selectors.profiles import former_names, profile_of
from rolls.models import Roll


def _in_play(viewer: Viewer) -> QuerySet[LogEntry]:
    return visible_entries(viewer).exclude(kind=EntryKind.CHANGE)


def appearances(viewer: Viewer, character: Character) -> QuerySet[LogEntry]:
    """A player gets only entries that name them, or a roll by "Someone" would be traced."""
    found = Q(text__contains=character.name)
    found |= in_fullest_headline(viewer, re.escape(character.name))
    for name, uid in former_names(viewer):
        if uid == character.uid:
            found |= Q(text__contains=name)
    if viewer.is_gm:
        merged = profile_of(character).merged
        ids = [character.uid, *merged]
        found |= Q(id__in=Change.objects.filter(about__in=ids).values("entry"))
        found |= Q(id__in=Roll.objects.filter(opponent__uid__in=ids).values("entry"))
    return _in_play(viewer).filter(found).order_by("-id")


def last_appearances(viewer: Viewer) -> dict[int, LogEntry]:
    """For the GM: the latest roll, award or reveal of each character who has had one."""
    viewer.require_gm()
    entries = _in_play(viewer).filter(undone=False, undoes=None)
    pks = dict(visible_characters(viewer).values_list("uid", "pk"))
    changed = Change.objects.filter(entry__in=entries).values_list("about").annotate(Max("entry"))
    opposed = (
        Roll.objects.filter(entry__in=entries).values_list("opponent__uid").annotate(Max("entry"))
    )
    latest: dict[int, int] = {}
    for uid, entry_pk in (*changed, *opposed):
        if uid in pks:
            latest[pks[uid]] = max(entry_pk, latest.get(pks[uid], 0))
    found = entries.select_related("game_session").in_bulk(latest.values())
    return {pk: found[entry_pk] for pk, entry_pk in latest.items()}
