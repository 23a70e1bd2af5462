from django.http import HttpResponse

from campaign.inputs import GameSessionEdit, HandoutEdit, NewGameSession, NewHandout, Opening
from campaign.pictures import respond_with
from campaign.selectors import game_sessions as selectors
from campaign.selectors.game_sessions import GameSessionCard, HandoutCard
from campaign.services import game_sessions as services
from campaign.services import handouts
from campaign.viewer import Viewer


def list_game_sessions(viewer: Viewer) -> list[GameSessionCard]:
    return selectors.game_session_cards(viewer)


def plan_game_session(viewer: Viewer, body: NewGameSession) -> GameSessionCard:
    return selectors.game_session_card(viewer, services.plan_game_session(viewer, body))


def open_game_session(viewer: Viewer, body: Opening) -> GameSessionCard:
    return selectors.game_session_card(viewer, services.open_game_session(viewer, body))


def get_game_session(viewer: Viewer, session_id: str) -> GameSessionCard:
    return selectors.game_session_card(viewer, selectors.find_game_session(viewer, session_id))


def edit_game_session(viewer: Viewer, body: GameSessionEdit, session_id: str) -> GameSessionCard:
    return selectors.game_session_card(viewer, services.edit_game_session(viewer, session_id, body))


def cancel_game_session(viewer: Viewer, session_id: str) -> None:
    services.cancel_game_session(viewer, session_id)


def list_handouts(viewer: Viewer, session_id: str) -> list[HandoutCard]:
    return selectors.handout_cards(viewer, selectors.find_game_session(viewer, session_id).uid)


def add_handout(viewer: Viewer, body: NewHandout, session_id: str) -> HandoutCard:
    """It is hidden until `revealed` is set."""
    return selectors.handout_card(viewer, handouts.add_handout(viewer, session_id, body))


def get_handout(viewer: Viewer, handout_id: str) -> HandoutCard:
    return selectors.handout_card(viewer, selectors.find_handout(viewer, handout_id))


def edit_handout(viewer: Viewer, body: HandoutEdit, handout_id: str) -> HandoutCard:
    return selectors.handout_card(viewer, handouts.edit_handout(viewer, handout_id, body))


def remove_handout(viewer: Viewer, handout_id: str) -> None:
    handouts.remove_handout(viewer, handout_id)


def get_handout_picture(viewer: Viewer, handout_id: str) -> HttpResponse:
    return respond_with(selectors.handout_picture(viewer, handout_id))
