from django.urls import include, path

from campaign.access import does
from campaign.views.revealing import who_knows_routes
from characters.selectors.characters import find_character
from intrigue import inputs
from intrigue.selectors.secrets import find_secret
from intrigue.selectors.ties import find_tie
from intrigue.services.cast import set_circles
from intrigue.services.people import add_secret, edit_profile, edit_secret, write_note
from intrigue.services.ties import edit_tie
from intrigue.views import cast, importing, people, ties

_in_a_campaign = [
    path("cast/", cast.cast, name="cast"),
    path("cast/add/", cast.add_npc, name="add-npc"),
    path("cast/<id:character_id>/", people.person, name="person"),
    path(
        "cast/<id:character_id>/circles/", does(set_circles, inputs.CirclesEdit), name="set-circles"
    ),
    path(
        "cast/<id:character_id>/profile/",
        does(edit_profile, inputs.ProfileEdit),
        name="edit-profile",
    ),
    path("cast/<id:character_id>/notes/", does(write_note, inputs.NoteEdit), name="write-note"),
    path("cast/<id:character_id>/merge/", people.merge, name="merge"),
    path("cast/<id:character_id>/secrets/", does(add_secret, inputs.NewSecret), name="add-secret"),
    *who_knows_routes("cast/<id:character_id>/", "person", find_character),
    path("secrets/<id:secret_id>/edit/", does(edit_secret, inputs.SecretEdit), name="edit-secret"),
    path("secrets/<id:secret_id>/remove/", people.remove_secret, name="remove-secret"),
    *who_knows_routes("secrets/<id:secret_id>/", "secret", find_secret),
    *who_knows_routes("ties/<id:source_id>/<id:target_id>/", "tie", find_tie),
    path("cast-lists/new/", importing.import_form, name="import-form"),
    path("cast-lists/", importing.preview_cast, name="preview-cast"),
    path("cast-lists/<id:preview_id>/", importing.cast_preview, name="cast-preview"),
    path("cast-lists/<id:preview_id>/plan/", importing.preview_choices, name="cast-plan"),
    path("cast-lists/<id:preview_id>/import/", importing.import_cast, name="import-cast"),
    path("ties/", ties.grid, name="tie-grid"),
    path("ties/<id:source_id>/", ties.add_tie, name="add-tie"),
    path("ties/<id:source_id>/<id:target_id>/", does(edit_tie, inputs.TieEdit), name="edit-tie"),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
