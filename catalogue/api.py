from django.http import HttpResponse
from django.urls import URLPattern, URLResolver, include, path

from campaign.access import campaign_resource as resource
from campaign.selectors.previews import find_preview
from campaign.viewer import Viewer
from catalogue import inputs
from catalogue.models import CataloguePreview
from catalogue.selectors import files
from catalogue.selectors.entries import CatalogueEntry, entry_card, entry_cards
from catalogue.selectors.files import CataloguePreviewCard
from catalogue.services import entries, importing
from plumbing.api import Created
from plumbing.confirmation import Confirmation


def list_catalogue(viewer: Viewer, query: inputs.CatalogueQuery) -> list[CatalogueEntry]:
    return entry_cards(viewer, query)


def add_catalogue_entry(
    viewer: Viewer, body: inputs.NewCatalogueEntry, entry_kind: str
) -> CatalogueEntry:
    entries.add_entry(viewer, entry_kind, body)
    return entry_card(viewer, entry_kind, entries.key_of(body))


def get_catalogue_entry(viewer: Viewer, entry_kind: str, entry_key: str) -> CatalogueEntry:
    return entry_card(viewer, entry_kind, entry_key)


def correct_catalogue_entry(
    viewer: Viewer, body: inputs.CatalogueCorrection, entry_kind: str, entry_key: str
) -> CatalogueEntry:
    entries.correct_entry(viewer, entry_kind, entry_key, body)
    return entry_card(viewer, entry_kind, entry_key)


def ban_catalogue_entry(viewer: Viewer, entry_kind: str, entry_key: str) -> CatalogueEntry:
    """A sheet that has it keeps it."""
    entries.set_ban(viewer, entry_kind, entry_key, banned=True)
    return entry_card(viewer, entry_kind, entry_key)


def unban_catalogue_entry(viewer: Viewer, entry_kind: str, entry_key: str) -> CatalogueEntry:
    entries.set_ban(viewer, entry_kind, entry_key, banned=False)
    return entry_card(viewer, entry_kind, entry_key)


def restore_catalogue_entry(viewer: Viewer, entry_kind: str, entry_key: str) -> None:
    """Drops this campaign's corrections and ban. An addition is removed."""
    entries.restore_entry(viewer, entry_kind, entry_key)


def download_catalogue(viewer: Viewer) -> HttpResponse:
    """Only this campaign's changes."""
    return files.download(viewer)


def preview_catalogue(viewer: Viewer, body: inputs.CatalogueFile) -> CataloguePreviewCard:
    """The catalogue does not change until the preview is imported."""
    return files.preview_card(viewer, importing.preview_file(viewer, body))


def get_catalogue_preview(viewer: Viewer, file_id: str) -> CataloguePreviewCard:
    return files.preview_card(viewer, find_preview(viewer, CataloguePreview, file_id))


def import_catalogue(viewer: Viewer, body: Confirmation, file_id: str) -> None:
    importing.import_file(viewer, file_id, body)


_of_an_entry = [
    path("", resource(get=get_catalogue_entry, patch=correct_catalogue_entry)),
    path("ban/", resource(post=ban_catalogue_entry)),
    path("unban/", resource(post=unban_catalogue_entry)),
    path("restore/", resource(post=restore_catalogue_entry)),
]

_in_a_catalogue: list[URLPattern | URLResolver] = [
    path("", resource(get=list_catalogue)),
    path("entries/<slug:entry_kind>/", resource(post=Created(add_catalogue_entry))),
    path("entries/<slug:entry_kind>/<str:entry_key>/", include(_of_an_entry)),
    path("file/", resource(get=download_catalogue)),
    path("previews/", resource(post=Created(preview_catalogue))),
    path("previews/<id:file_id>/", resource(get=get_catalogue_preview)),
    path("previews/<id:file_id>/import/", resource(post=import_catalogue)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/catalogue/", include(_in_a_catalogue))]
