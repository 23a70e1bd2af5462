from django.urls import URLPattern, URLResolver, include, path

from campaign.access import does
from encounters import views
from encounters.inputs import Assignment, Faces, FightEdit, NewForecast
from encounters.services import arranging, forecasting, playing

_in_a_fight = [
    path("copy/", views.copy, name="copy-fight"),
    path("remove/", views.remove, name="remove-fight"),
    path("settings/", views.settings, name="fight-settings"),
    path("edit/", does(arranging.edit, FightEdit), name="edit-fight"),
    path("commanders/", does(arranging.assign, Assignment), name="assign-commander"),
    path("commands/", views.send, name="send-command"),
    path("faces/", does(playing.give_faces, Faces), name="give-faces"),
    path("undo/", views.undo, name="undo-step"),
    path("forecast/", views.forecast, name="forecast"),
    path("forecast/start/", does(forecasting.start_forecast, NewForecast), name="start-forecast"),
    path("forecast/cancel/", does(forecasting.cancel_forecast), name="cancel-forecast"),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("fights/", views.fights, name="fights"),
    path("fights/start/", views.start, name="start-fight"),
    path("fights/<id:fight_id>/", include(_in_a_fight)),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
