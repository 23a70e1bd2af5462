from django.urls import include, path

from campaign.access import does
from intrigue import inputs
from intrigue.services.cast import set_circles
from intrigue.services.people import add_secret, edit_profile, edit_secret, write_note
from intrigue.services.revealing import reveal_person, reveal_secret, reveal_tie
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
    path("cast/<id:character_id>/audience/", people.person_audience, name="person-audience"),
    path(
        "cast/<id:character_id>/reveal/", does(reveal_person, inputs.Reveal), name="reveal-person"
    ),
    path("secrets/<id:secret_id>/edit/", does(edit_secret, inputs.SecretEdit), name="edit-secret"),
    path("secrets/<id:secret_id>/remove/", people.remove_secret, name="remove-secret"),
    path("secrets/<id:secret_id>/audience/", people.secret_audience, name="secret-audience"),
    path(
        "secrets/<id:secret_id>/reveal/", does(reveal_secret, inputs.Reveal), name="reveal-secret"
    ),
    path("ties/<id:source_id>/<id:target_id>/audience/", people.tie_audience, name="tie-audience"),
    path(
        "ties/<id:source_id>/<id:target_id>/reveal/",
        does(reveal_tie, inputs.TieReveal),
        name="reveal-tie",
    ),
    path("cast-lists/new/", importing.import_form, name="import-form"),
    path("cast-lists/", importing.preview_cast, name="preview-cast"),
    path("cast-lists/<id:preview_id>/", importing.cast_preview, name="cast-preview"),
    path("cast-lists/<id:preview_id>/import/", importing.import_cast, name="import-cast"),
    path("ties/", ties.grid, name="tie-grid"),
    path("ties/<id:source_id>/", ties.add_tie, name="add-tie"),
    path("ties/<id:source_id>/<id:target_id>/", does(edit_tie, inputs.TieEdit), name="edit-tie"),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
