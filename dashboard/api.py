from django.urls import path

from accounts.models import User
from campaign.access import campaign_resource as resource
from campaign.inputs import LogQuery
from campaign.viewer import Viewer
from dashboard.checklist import services
from dashboard.checklist.selectors import Checklist, checklist
from dashboard.inputs import SearchQuery
from dashboard.search.results import SearchResults, search
from dashboard.selectors import LogPage, appearances_page, history_page, log_page
from encounters.selectors.waiting import TurnOwed, turns_of
from plumbing import api


def get_log(viewer: Viewer, query: LogQuery) -> LogPage:
    """Newest first. Send `next` as `before` for the page after."""
    return log_page(viewer, query)


def get_history(viewer: Viewer, query: LogQuery, character_id: str) -> LogPage:
    """The log entries that changed this character. For their player and the GM."""
    return history_page(viewer, query, character_id)


def get_appearances(viewer: Viewer, query: LogQuery, character_id: str) -> LogPage:
    """The rolls, awards and talk in which this person turns up."""
    return appearances_page(viewer, query, character_id)


def list_turns_owed(user: User) -> list[TurnOwed]:
    """What waits on you, in all of your campaigns, with the longest wait first."""
    return turns_of(user)


def search_campaign(viewer: Viewer, query: SearchQuery) -> SearchResults:
    """People, ships, notes, game sessions, rules and more, whatever their case and accents."""
    return search(viewer, query)


def get_checklist(viewer: Viewer) -> Checklist:
    """A new GM's first steps. For the GM."""
    return checklist(viewer)


def dismiss_checklist(viewer: Viewer) -> None:
    """For every GM of the campaign. The log can undo it."""
    services.dismiss_checklist(viewer)


urlpatterns = [
    path("campaigns/<id:campaign_id>/search/", resource(get=search_campaign)),
    path(
        "campaigns/<id:campaign_id>/checklist/",
        resource(get=get_checklist, delete=dismiss_checklist),
    ),
    path("waiting/", api.resource(get=list_turns_owed)),
    path(
        "campaigns/<id:campaign_id>/cast/<id:character_id>/appearances/",
        resource(get=get_appearances),
    ),
    path("campaigns/<id:campaign_id>/log/", resource(get=get_log)),
    path(
        "campaigns/<id:campaign_id>/characters/<id:character_id>/history/",
        resource(get=get_history),
    ),
]
