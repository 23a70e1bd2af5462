from django.urls import URLPattern, URLResolver, include, path

from catalogue import views

_of_an_entry = [
    path("", views.entry, name="catalogue-entry"),
    path("edit/", views.correct, name="correct-entry"),
    path("ban/", views.ban, name="ban-entry"),
    path("unban/", views.unban, name="unban-entry"),
    path("restore/", views.restore, name="restore-entry"),
]

_in_a_catalogue: list[URLPattern | URLResolver] = [
    path("", views.catalogue, name="catalogue"),
    path("new/<slug:entry_kind>/", views.new_entry, name="new-entry"),
    path("add/<slug:entry_kind>/", views.add, name="add-entry"),
    path("entries/<slug:entry_kind>/<str:entry_key>/", include(_of_an_entry)),
    path("file/", views.download, name="catalogue-file"),
    path("previews/", views.preview_file, name="preview-catalogue"),
    path("previews/<id:file_id>/", views.preview, name="catalogue-preview"),
    path("previews/<id:file_id>/import/", views.import_file, name="import-catalogue"),
]

urlpatterns = [path("c/<id:campaign_id>/catalogue/", include(_in_a_catalogue))]
