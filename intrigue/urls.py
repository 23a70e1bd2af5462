from django.urls import include, path

from intrigue.views import cast, importing, ties

_in_a_campaign = [
    path("cast/", cast.cast, name="cast"),
    path("cast/find/", cast.find_npc, name="find-npc"),
    path("cast/add/", cast.add_npc, name="add-npc"),
    path("cast/<id:character_id>/", cast.person, name="person"),
    path("cast/<id:character_id>/circles/", cast.set_circles, name="set-circles"),
    path("cast-lists/new/", importing.import_form, name="import-form"),
    path("cast-lists/", importing.preview_cast, name="preview-cast"),
    path("cast-lists/<id:preview_id>/", importing.cast_preview, name="cast-preview"),
    path("cast-lists/<id:preview_id>/import/", importing.import_cast, name="import-cast"),
    path("ties/", ties.grid, name="tie-grid"),
    path("ties/<id:source_id>/", ties.add_tie, name="add-tie"),
    path("ties/<id:source_id>/<id:target_id>/", ties.edit_tie, name="edit-tie"),
]

urlpatterns = [path("c/<id:campaign_id>/", include(_in_a_campaign))]
