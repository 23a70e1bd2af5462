from django.urls import include, path

from intrigue.views import cast, importing, people, ties

_in_a_campaign = [
    path("cast/", cast.cast, name="cast"),
    path("cast/add/", cast.add_npc, name="add-npc"),
    path("cast/<id:character_id>/", people.person, name="person"),
    path("cast/<id:character_id>/circles/", cast.set_circles, name="set-circles"),
    path("cast/<id:character_id>/profile/", people.edit_profile, name="edit-profile"),
    path("cast/<id:character_id>/notes/", people.write_note, name="write-note"),
    path("cast/<id:character_id>/merge/", people.merge, name="merge"),
    path("cast/<id:character_id>/secrets/", people.add_secret, name="add-secret"),
    path("cast/<id:character_id>/audience/", people.person_audience, name="person-audience"),
    path("cast/<id:character_id>/reveal/", people.reveal_person, name="reveal-person"),
    path("secrets/<id:secret_id>/edit/", people.edit_secret, name="edit-secret"),
    path("secrets/<id:secret_id>/remove/", people.remove_secret, name="remove-secret"),
    path("secrets/<id:secret_id>/audience/", people.secret_audience, name="secret-audience"),
    path("secrets/<id:secret_id>/reveal/", people.reveal_secret, name="reveal-secret"),
    path("ties/<id:source_id>/<id:target_id>/audience/", people.tie_audience, name="tie-audience"),
    path("ties/<id:source_id>/<id:target_id>/reveal/", people.reveal_tie, name="reveal-tie"),
    path("cast-lists/new/", importing.import_form, name="import-form"),
    path("cast-lists/", importing.preview_cast, name="preview-cast"),
    path("cast-lists/<id:preview_id>/", importing.cast_preview, name="cast-preview"),
    path("cast-lists/<id:preview_id>/import/", importing.import_cast, name="import-cast"),
    path("ties/", ties.grid, name="tie-grid"),
    path("ties/<id:source_id>/", ties.add_tie, name="add-tie"),
    path("ties/<id:source_id>/<id:target_id>/", ties.edit_tie, name="edit-tie"),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
