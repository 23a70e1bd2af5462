from django.urls import include, path

from campaign.access import campaign_resource as resource
from campaign.selectors.log import EntryCard, entry_card
from campaign.viewer import Viewer
from tie_web import inputs
from tie_web.selectors import questions
from tie_web.selectors.cards import NamedTie, Web
from tie_web.selectors.history import TieChange, tie_changes
from tie_web.selectors.introductions import Introductions, introductions
from tie_web.selectors.table import tie_rows
from tie_web.selectors.web import web_of
from tie_web.services import arranging, bulk


def get_web(viewer: Viewer, query: inputs.WebQuery) -> Web:
    """The people and ties that you know of, and where you have put them."""
    return web_of(viewer, query)


def arrange_web(viewer: Viewer, body: inputs.Moves) -> None:
    """The GMs share one arrangement, and everyone else has their own."""
    arranging.arrange(viewer, body)


def forget_web_arrangement(viewer: Viewer) -> None:
    arranging.forget_arrangement(viewer)


def list_web_ties(viewer: Viewer, query: inputs.TableQuery) -> list[NamedTie]:
    return tie_rows(viewer, query)


def edit_many_ties(viewer: Viewer, body: inputs.BulkEdit) -> EntryCard:
    """One action, which can be undone as a whole."""
    return entry_card(viewer, bulk.edit_ties(viewer, body))


def list_tie_changes(viewer: Viewer, query: inputs.HistoryQuery) -> list[TieChange]:
    """For a GM. Newest first."""
    return tie_changes(viewer, query)


def get_introductions(viewer: Viewer, query: inputs.IntroductionQuery) -> Introductions:
    """For a GM: who can bring this Hero to that NPC."""
    return introductions(viewer, query.hero, query.npc)


def get_allies_and_enemies(viewer: Viewer, character_id: str) -> questions.Sides:
    """For a GM. The strongest come first."""
    return questions.sides(viewer, character_id)


def list_loyalties(viewer: Viewer) -> list[questions.Following]:
    """For a GM. Those with the most loyal to them come first."""
    return questions.loyalties(viewer)


def list_absences(viewer: Viewer, query: inputs.AbsenceQuery) -> list[questions.Absence]:
    """For a GM. The longest away come first, and then those who have never appeared."""
    return questions.absences(viewer, query.missed)


_in_a_campaign = [
    path("web/", resource(get=get_web)),
    path("web/arrangement/", resource(patch=arrange_web, delete=forget_web_arrangement)),
    path("web/ties/", resource(get=list_web_ties, patch=edit_many_ties)),
    path("web/history/", resource(get=list_tie_changes)),
    path("web/introductions/", resource(get=get_introductions)),
    path("web/people/<id:character_id>/sides/", resource(get=get_allies_and_enemies)),
    path("web/loyalties/", resource(get=list_loyalties)),
    path("web/absences/", resource(get=list_absences)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
