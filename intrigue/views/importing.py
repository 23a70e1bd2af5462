from django.http import HttpRequest, HttpResponse

from campaign.access import shows, submits
from campaign.selectors.previews import find_preview
from campaign.viewer import Viewer
from characters.inputs import CharacterQuery
from characters.selectors.characters import character_cards
from intrigue.inputs import CastChoices, CastSource
from intrigue.models import CastPreview
from intrigue.selectors.previews import preview_card
from intrigue.services import importing as services
from plumbing.inputs import parse
from plumbing.pages import go_to, page


@shows
def import_form(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_gm()
    return page(request, "intrigue/import.html", viewer=viewer)


@submits
def preview_cast(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    preview = services.preview_cast(viewer, parse(CastSource, request.POST, request.FILES))
    return go_to(request, viewer.url("cast-preview", preview.uid))


@shows
def cast_preview(request: HttpRequest, viewer: Viewer, preview_id: str) -> HttpResponse:
    return page(
        request,
        "intrigue/preview.html",
        viewer=viewer,
        preview=preview_card(viewer, find_preview(viewer, CastPreview, preview_id)),
        everyone=character_cards(viewer, CharacterQuery()),
    )


@submits
def import_cast(request: HttpRequest, viewer: Viewer, preview_id: str) -> HttpResponse:
    services.import_cast(viewer, preview_id, parse(CastChoices, request.POST))
    return go_to(request, viewer.url("cast"))
