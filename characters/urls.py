from django.urls import URLPattern, URLResolver, include, path

from campaign.games import Game, only_in
from characters import views

_of_a_character = [
    path("", views.sheet, name="sheet"),
    path("edit/", views.edit_character, name="edit-character"),
    path("remove/", views.remove_character, name="remove-character"),
    path("portrait/", views.set_portrait, name="set-portrait"),
    *only_in(
        Game.SEVENTH_SEA,
        routes=[
            path("sheet/", views.edit_sheet, name="edit-sheet"),
            path("print/", views.printable_sheet, name="printable-sheet"),
            path("effects/", views.add_effect, name="add-effect"),
            path("knacks/", views.set_knack, name="set-knack"),
            path("backgrounds/", views.set_background, name="set-background"),
            path("marks/", views.mark_background, name="mark-background"),
            path("awards/", views.award, name="award"),
            path("awards/new/", views.award_form, name="award-form"),
            path("drama-die/", views.spend_drama_die, name="spend-drama-die"),
            path("ledgers/<slug:name>/", views.ledger_page, name="ledger"),
        ],
    ),
]

_in_a_campaign: list[URLPattern | URLResolver] = [
    path("characters/", views.add_character, name="add-character"),
    path("characters/<id:character_id>/", include(_of_a_character)),
    path(
        "game-sessions/<id:session_id>/close/", views.close_game_session, name="close-game-session"
    ),
    *only_in(
        Game.SEVENTH_SEA,
        routes=[
            path("effects/<id:effect_id>/end/", views.end_effect, name="end-effect"),
            path("gm-pool/", views.adjust_gm_pool, name="adjust-gm-pool"),
        ],
    ),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
