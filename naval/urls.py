from django.urls import include, path

from campaign.access import does
from naval import inputs, views
from naval.services import fleet, plotting

_in_a_battle = [
    path("", views.battle, name="battle"),
    path("chart/", views.shared_chart, name="shared-chart"),
    path("ships/", does(fleet.add_ship, inputs.NewShip), name="add-to-battle"),
    path("officers/", does(fleet.muster, inputs.Mustering), name="muster-for-battle"),
    path("plots/", does(plotting.edit_draft, inputs.DraftEdit), name="edit-plot"),
    path("ready/", does(plotting.seal_draft, inputs.Readiness), name="seal-plot"),
    path("aftermath/", views.settle, name="settle-battle"),
]

urlpatterns = [path("c/<id:campaign_id>/battles/<id:fight_id>/", include(_in_a_battle))]
