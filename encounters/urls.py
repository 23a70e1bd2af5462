from django.urls import URLPattern, URLResolver, include, path

from encounters import views

_in_a_fight = [
    path("copy/", views.copy, name="copy-fight"),
    path("remove/", views.remove, name="remove-fight"),
    path("settings/", views.settings, name="fight-settings"),
    path("edit/", views.edit, name="edit-fight"),
    path("commanders/", views.assign, name="assign-commander"),
    path("commands/", views.send, name="send-command"),
    path("faces/", views.give_faces, name="give-faces"),
    path("undo/", views.undo, name="undo-step"),
    path("forecast/", views.forecast, name="forecast"),
    path("forecast/start/", views.start_forecast, name="start-forecast"),
    path("forecast/cancel/", views.cancel_forecast, name="cancel-forecast"),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("fights/", views.fights, name="fights"),
    path("fights/start/", views.start, name="start-fight"),
    path("fights/<id:fight_id>/", include(_in_a_fight)),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
