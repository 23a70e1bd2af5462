from django.http import HttpResponse
from django.urls import include, path

from campaign.access import campaign_resource as resource
from campaign.viewer import Viewer
from cast_files.downloads import download


def export_cast_as_csv(viewer: Viewer) -> HttpResponse:
    """The people, ties and secrets that you know. It can be imported as a cast list."""
    return download(viewer, "csv")


def export_cast_as_xlsx(viewer: Viewer) -> HttpResponse:
    """The same table as the CSV, in a workbook."""
    return download(viewer, "xlsx")


def export_cast_as_vault(viewer: Viewer) -> HttpResponse:
    """A zip for Obsidian: a note on each person whom you know, and a canvas of the web."""
    return download(viewer, "obsidian")


_in_a_campaign = [
    path("cast-export/csv/", resource(get=export_cast_as_csv)),
    path("cast-export/xlsx/", resource(get=export_cast_as_xlsx)),
    path("cast-export/obsidian/", resource(get=export_cast_as_vault)),
]

urlpatterns = [path("campaigns/<id:campaign_id>/", include(_in_a_campaign))]
