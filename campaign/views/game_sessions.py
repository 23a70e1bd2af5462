from django.http import HttpRequest, HttpResponse

from campaign.access import shows, submits
from campaign.inputs import CampaignEdit, NewGameSession, NewHandout, Opening
from campaign.selectors import game_sessions as selectors
from campaign.services import game_sessions as services
from campaign.services import handouts
from campaign.services.campaigns import edit_campaign
from campaign.viewer import Viewer
from plumbing.inputs import parse
from plumbing.pages import done, go_to, page
from plumbing.time_zones import zone_of_browser


@shows
def game_sessions(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    sessions = selectors.game_session_cards(viewer)
    return page(request, "campaign/game_sessions.html", viewer=viewer, sessions=sessions)


@submits
def plan_game_session(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    session = services.plan_game_session(viewer, parse(NewGameSession, request.POST))
    return go_to(request, viewer.url("game-session", session.uid))


@submits
def cancel_game_session(request: HttpRequest, viewer: Viewer, session_id: str) -> HttpResponse:
    services.cancel_game_session(viewer, session_id)
    return go_to(request, viewer.url("game-sessions"))


@submits
def open_game_session(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not viewer.campaign.time_zone and (zone := zone_of_browser(request)):
        edit_campaign(viewer, CampaignEdit(time_zone=zone))
    services.open_game_session(viewer, parse(Opening, request.POST))
    return go_to(request, viewer.url("table"))


@shows
def handout(request: HttpRequest, viewer: Viewer, handout_id: str) -> HttpResponse:
    card = selectors.handout_card(viewer, selectors.find_handout(viewer, handout_id))
    return page(request, "campaign/handout.html", viewer=viewer, handout=card)


@submits
def add_handout(request: HttpRequest, viewer: Viewer, session_id: str) -> HttpResponse:
    handouts.add_handout(viewer, session_id, parse(NewHandout, request.POST, request.FILES))
    return done("Ready, and hidden until you reveal it.")


@submits
def remove_handout(request: HttpRequest, viewer: Viewer, handout_id: str) -> HttpResponse:
    handouts.remove_handout(viewer, handout_id)
    return done("Removed. The log can undo it.")
