from django.urls import URLPattern, URLResolver, include, path

from campaign.access import does
from campaign.games import Game, only_in
from characters import inputs, views
from characters.services import characters, effects, sheets

_of_a_character = [
    path("", views.sheet, name="sheet"),
    path("edit/", does(characters.edit_character, inputs.CharacterEdit), name="edit-character"),
    path("remove/", views.remove_character, name="remove-character"),
    path("portrait/", views.set_portrait, name="set-portrait"),
    *only_in(
        Game.SEVENTH_SEA,
        routes=[
            path("sheet/", does(sheets.edit_sheet, inputs.SheetEdit), name="edit-sheet"),
            path("print/", views.printable_sheet, name="printable-sheet"),
            path("effects/", does(effects.add_effect, inputs.NewEffect), name="add-effect"),
            path("knacks/", does(sheets.set_knack, inputs.KnackEdit), name="set-knack"),
            path(
                "backgrounds/",
                does(sheets.set_background, inputs.BackgroundEdit),
                name="set-background",
            ),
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
            path("effects/<id:effect_id>/end/", does(effects.end_effect), name="end-effect"),
            path("gm-pool/", views.adjust_gm_pool, name="adjust-gm-pool"),
        ],
    ),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
