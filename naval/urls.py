from django.urls import include, path

from naval import views

_in_a_battle = [
    path("", views.battle, name="battle"),
    path("chart/", views.shared_chart, name="shared-chart"),
    path("ships/", views.add_ship, name="add-to-battle"),
    path("officers/", views.muster, name="muster-for-battle"),
    path("plots/", views.edit_draft, name="edit-plot"),
    path("ready/", views.seal_draft, name="seal-plot"),
    path("aftermath/", views.settle, name="settle-battle"),
]

urlpatterns = [path("c/<id:campaign_id>/battles/<id:fight_id>/", include(_in_a_battle))]
