"""The one "Who knows" dialog."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path

from campaign.access import shows, submits
from campaign.inputs import WhoKnows
from campaign.models import Revealable
from campaign.selectors.revealing import who_knows_card
from campaign.services.revealing import save_who_knows
from campaign.viewer import Viewer
from plumbing.inputs import parse
from plumbing.pages import done, page


def who_knows_routes(prefix: str, name: str, find: Callable[..., Revealable]) -> list[URLPattern]:
    """The dialog, as the route `NAME-audience`, for what `find` fetches by the prefix's ids."""

    @shows
    def dialog(request: HttpRequest, viewer: Viewer, **ids: str) -> HttpResponse:
        card = who_knows_card(viewer, find(viewer, *ids.values()))
        return page(request, "campaign/who_knows.html", viewer=viewer, card=card)

    @submits
    def save(request: HttpRequest, viewer: Viewer, **ids: str) -> HttpResponse:
        save_who_knows(viewer, find(viewer, *ids.values()), parse(WhoKnows, request.POST))
        return done()

    return [
        path(f"{prefix}audience/", dialog, name=f"{name}-audience"),
        path(f"{prefix}audience/save/", save),
    ]
