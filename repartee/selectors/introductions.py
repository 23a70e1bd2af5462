from campaign.viewer import Viewer
from characters.models import Character
from repartee.meeting import introduced_by, meet
from repartee.pools import contest
from rulebook.dice import check_chance
from rulebook.repartee.attempt import APPROACHES, Attempt


def introduction_chance(
    viewer: Viewer, hero: Character, npc: Character, go_between: Character | None
) -> float:
    """The chance that the Hero's best Acquaint wins, whether or not it is barred. For the GM."""
    viewer.require_gm()
    meeting = meet(viewer.campaign, hero, npc)
    if go_between:
        meeting = introduced_by(meeting, go_between)
    attempts = (Attempt(action="acquaint", knack=knack) for knack in APPROACHES["acquaint"])
    return max(check_chance(contest(viewer, each, meeting.at)[0]) or 0.0 for each in attempts)
