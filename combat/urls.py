from django.urls import URLPattern, URLResolver, include, path

from campaign.access import does
from combat import inputs, views
from combat.services import arranging, boarding

_in_a_fight = [
    path("", views.combat, name="combat"),
    path("attack/", views.attack, name="combat-attack"),
    path("fighter/", views.fighter, name="combat-fighter"),
    path("stunt/", views.stunt, name="combat-stunt"),
    path("zone/", views.zone, name="combat-zone"),
    path("people/", does(arranging.add_people, inputs.CombatJoiners), name="add-to-combat"),
    path("rules/", does(arranging.change_rules, inputs.RuleChange), name="set-combat-rules"),
    path("coatings/", does(arranging.coat_weapon, inputs.Coating), name="coat-weapon"),
    path("boarding/", views.report, name="report-boarding"),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("combats/<id:fight_id>/", include(_in_a_fight)),
    path("battles/<id:fight_id>/boardings/", views.fight_it_out, name="fight-boarding"),
    path(
        "battles/<id:fight_id>/quick-boardings/",
        does(boarding.board_quickly, inputs.QuickBoarding),
        name="quick-boarding",
    ),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
