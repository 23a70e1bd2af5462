"""What ties a personal fight to the host of fights."""

from campaign.viewer import Viewer
from encounters.fight import Fight, find_fight, visible_encounters
from encounters.selectors.fights import with_summaries

COMBAT = "combat"


def find_combat(viewer: Viewer, fight_id: str) -> Fight:
    return find_fight(viewer, fight_id, COMBAT)


def people_fighting(viewer: Viewer) -> set[str]:
    rows = with_summaries(visible_encounters(viewer).filter(kind=COMBAT, begun=True))
    under_way = (row.uid for row in rows if row.summary["stage"] == "under-way")
    return {person for uid in under_way for person in find_combat(viewer, uid).standing.people}
