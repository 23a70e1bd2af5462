from django.urls import include, path

from campaign.access import does
from campaign.games import Game, only_in
from rolls import inputs, views
from rolls.services import calls, settling

_in_a_campaign = [
    path("rolls/", views.make_roll, name="roll"),
    path("rolls/new/", views.roll_form, name="roll-form"),
    path("rolls/odds/", views.roll_odds, name="roll-odds"),
    path("rolls/<id:roll_id>/", views.roll_result, name="roll-result"),
    *only_in(
        Game.SEVENTH_SEA,
        routes=[
            path(
                "rolls/<id:roll_id>/drama-die/",
                does(settling.spend_drama_die, inputs.Reaction),
                name="spend-on-roll",
            ),
            path(
                "rolls/<id:roll_id>/accept/",
                does(settling.accept, inputs.Reaction),
                name="accept-roll",
            ),
            path("rolls/<id:roll_id>/settle/", does(settling.settle), name="settle-roll"),
            path("calls/", does(calls.call_for_roll, inputs.NewCall), name="call-for-roll"),
            path("calls/new/", views.call_form, name="call-form"),
            path("calls/odds/", views.call_odds, name="call-odds"),
            path("calls/<id:call_id>/", views.call, name="call"),
            path("calls/<id:call_id>/answer/", views.answer_call, name="answer-call"),
            path("calls/<id:call_id>/withdraw/", does(calls.withdraw_call), name="withdraw-call"),
        ],
    ),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
