from django.urls import include, path

from brewing import inputs, views
from brewing.services import giving, inventory
from campaign.access import does

_in_a_campaign = [
    path("characters/<id:character_id>/potions/", views.potions, name="potions"),
    path("characters/<id:character_id>/brews/", views.brew, name="brew"),
    path("characters/<id:character_id>/brews/new/", views.brew_form, name="brew-form"),
    path("characters/<id:character_id>/brews/odds/", views.odds, name="brew-odds"),
    path(
        "characters/<id:character_id>/doses/",
        does(inventory.add_doses, inputs.NewDose),
        name="add-doses",
    ),
    path("doses/<id:dose_id>/", views.dose, name="dose"),
    path("doses/<id:dose_id>/discard/", does(inventory.discard), name="discard-dose"),
    path("doses/<id:dose_id>/hand/", views.hand_over, name="hand-over-dose"),
    path("doses/<id:dose_id>/give/", views.give, name="give-dose"),
    path("doses/<id:dose_id>/word/", views.give_word, name="word-on-dose"),
    path("doses/<id:dose_id>/withdraw/", does(giving.withdraw), name="withdraw-dose"),
    path("effects/<id:effect_id>/tick/", views.apply_tick, name="apply-tick"),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
