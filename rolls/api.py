from django.urls import include, path

from campaign.access import campaign_resource as resource
from campaign.games import Game, only_in
from campaign.selectors.log import EntryCard, entry_card
from campaign.viewer import Viewer
from plumbing.api import Created
from rolls.inputs import Answer, NewCall, Reaction, RollRequest
from rolls.preparing import prepare_request
from rolls.selectors.calls import CallCard, call_card, find_call, waiting_calls
from rolls.selectors.rolls import Preview, RollCard, find_roll, open_rolls, preview, roll_card
from rolls.services import calls, rolling, settling


def get_odds(viewer: Viewer, query: RollRequest) -> Preview:
    """How a roll would be read, and its chances. Nothing is rolled."""
    return preview(viewer, prepare_request(viewer, query))


def roll(viewer: Viewer, body: RollRequest) -> RollCard:
    return roll_card(viewer, rolling.roll(viewer, body))


def list_open_rolls(viewer: Viewer) -> list[RollCard]:
    """Those that wait for a Drama Die. The log has the rest."""
    return [roll_card(viewer, roll) for roll in open_rolls(viewer)]


def get_roll(viewer: Viewer, roll_id: str) -> RollCard:
    return roll_card(viewer, find_roll(viewer, roll_id))


def spend_drama_die_on_roll(viewer: Viewer, body: Reaction, roll_id: str) -> RollCard:
    return roll_card(viewer, settling.spend_drama_die(viewer, roll_id, body))


def accept_roll(viewer: Viewer, body: Reaction, roll_id: str) -> RollCard:
    return roll_card(viewer, settling.accept(viewer, roll_id, body))


def settle_roll(viewer: Viewer, roll_id: str) -> RollCard:
    return roll_card(viewer, settling.settle(viewer, roll_id))


def list_waiting_calls(viewer: Viewer) -> list[CallCard]:
    return [call_card(viewer, call) for call in waiting_calls(viewer)]


def call_for_roll(viewer: Viewer, body: NewCall) -> EntryCard:
    """Prompts each Hero's player. A secret call prompts nobody, and is rolled at once."""
    return entry_card(viewer, calls.call_for_roll(viewer, body))


def get_call(viewer: Viewer, query: Answer, call_id: str) -> CallCard:
    """With the odds of the answer that you have in mind."""
    return call_card(viewer, find_call(viewer, call_id), query)


def withdraw_call(viewer: Viewer, call_id: str) -> None:
    calls.withdraw_call(viewer, call_id)


def answer_call(viewer: Viewer, body: Answer, call_id: str) -> RollCard:
    return roll_card(viewer, calls.answer_call(viewer, call_id, body))


_in_a_campaign = [
    path("odds/", resource(get=get_odds)),
    path("rolls/", resource(post=Created(roll))),
    path("rolls/<id:roll_id>/", resource(get=get_roll)),
    *only_in(
        Game.SEVENTH_SEA,
        routes=[
            path("rolls/open/", resource(get=list_open_rolls)),
            path("rolls/<id:roll_id>/drama-die/", resource(post=spend_drama_die_on_roll)),
            path("rolls/<id:roll_id>/accept/", resource(post=accept_roll)),
            path("rolls/<id:roll_id>/settle/", resource(post=settle_roll)),
            path("calls/", resource(get=list_waiting_calls, post=Created(call_for_roll))),
            path("calls/<id:call_id>/", resource(get=get_call, delete=withdraw_call)),
            path("calls/<id:call_id>/answer/", resource(post=Created(answer_call))),
        ],
    ),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
