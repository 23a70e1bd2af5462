from django.urls import URLPattern, URLResolver, include, path

from campaign.access import does
from campaign.games import Game, only_in
from skirmish import inputs
from skirmish.services import crew as crewing
from skirmish.services import loot, mustering
from skirmish.views import crew, fights, sheets

_of_a_fighter = [
    path("", sheets.sheet, name="skirmish-sheet"),
    path("edit/", sheets.edit, name="skirmish-edit"),
    path("berth/", does(crewing.berth, inputs.Berth), name="skirmish-berth"),
    path("purse/", sheets.purse, name="skirmish-purse"),
    path("purse/spend/", crew.spend, name="skirmish-spend"),
]

_of_loot = [
    path("", crew.split_form, name="skirmish-loot"),
    path("figures/", crew.split_figures, name="skirmish-split-figures"),
    path("split/", does(loot.split, inputs.Shares), name="skirmish-split"),
    path("withdraw/", does(loot.withdraw), name="skirmish-withdraw-loot"),
]

_of_the_game: list[URLPattern | URLResolver] = [
    path("fighters/", sheets.sign_on, name="skirmish-sign-on"),
    path("fighters/new/", sheets.new_sheet, name="skirmish-new-sheet"),
    path("fighters/<id:character_id>/", include(_of_a_fighter)),
    path("ship/", does(crewing.edit_ship, inputs.ShipEdit), name="skirmish-edit-ship"),
    path("posts/", does(crewing.post_hand, inputs.Posting), name="skirmish-post"),
    path("hands/", does(crewing.hire, inputs.Hiring), name="skirmish-hire"),
    path("hands/new/", crew.hiring, name="skirmish-hiring"),
    path("pay/", does(crewing.pay_hands, inputs.Payday), name="skirmish-pay"),
    path("tasks/", crew.try_task, name="skirmish-task"),
    path("tasks/new/", crew.task_form, name="skirmish-task-form"),
    path("chest/", crew.chest, name="skirmish-chest"),
    path("chest/spend/", crew.spend, name="skirmish-spend-chest"),
    path("loot/", crew.give_loot, name="skirmish-give-loot"),
    path("loot/<id:loot_id>/", include(_of_loot)),
]

_in_a_fight = [
    path("", fights.skirmish, name="skirmish"),
    path("words/", fights.in_words, name="skirmish-words"),
    path("piece/", fights.piece, name="skirmish-piece"),
    path("people/", does(mustering.add_people, inputs.Joiners), name="skirmish-people"),
]

# A GM of any game can run the fight itself.
_in_a_campaign: list[URLPattern | URLResolver] = [
    *only_in(Game.SKIRMISH, routes=[path("skirmish/", include(_of_the_game))]),
    path("skirmishes/<id:fight_id>/", include(_in_a_fight)),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
