from django.urls import include, path

from campaign.access import does
from dashboard import views
from dashboard.checklist.services import dismiss_checklist

_in_a_campaign = [
    path("", views.table, name="table"),
    path("search/", views.search, name="search"),
    path("checklist/dismiss/", does(dismiss_checklist), name="dismiss-checklist"),
    path("sheet/", views.own_sheet, name="own-sheet"),
    path("characters/<id:character_id>/history/", views.history, name="history"),
    path("cast/<id:character_id>/appearances/", views.appearances, name="appearances"),
    path("log/", views.log, name="log"),
    path("game-sessions/<id:session_id>/", views.game_session, name="game-session"),
    path("game-sessions/<id:session_id>/closing/", views.closing, name="closing"),
]

urlpatterns = [
    path("", views.home, name="home"),
    path("c/<id:campaign_id>/", include(_in_a_campaign)),
]
