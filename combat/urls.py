from django.urls import URLPattern, URLResolver, include, path

from combat import views

_in_a_fight = [
    path("", views.combat, name="combat"),
    path("attack/", views.attack, name="combat-attack"),
    path("fighter/", views.fighter, name="combat-fighter"),
    path("stunt/", views.stunt, name="combat-stunt"),
    path("zone/", views.zone, name="combat-zone"),
    path("people/", views.add_people, name="add-to-combat"),
    path("rules/", views.change_rules, name="set-combat-rules"),
    path("coatings/", views.coat_weapon, name="coat-weapon"),
    path("boarding/", views.report, name="report-boarding"),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("combats/<id:fight_id>/", include(_in_a_fight)),
    path("battles/<id:fight_id>/boardings/", views.fight_it_out, name="fight-boarding"),
    path("battles/<id:fight_id>/quick-boardings/", views.board_quickly, name="quick-boarding"),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
