from django.urls import path

from accounts.models import User
from campaign.access import campaign_resource as resource
from campaign.inputs import LogQuery
from campaign.viewer import Viewer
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
    """The fights that wait on you, in all of your campaigns, with the longest wait first."""
    return turns_of(user)


urlpatterns = [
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
