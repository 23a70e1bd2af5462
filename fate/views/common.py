from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse

from campaign.access import View, submits
from campaign.viewer import Viewer
from plumbing.inputs import Input, parse
from plumbing.pages import done, page
from rolls.sources import may_enter_faces
from rulebook.fate import character, harm, ladder, problems

_TERMS = {
    "ASPECTS": character.ASPECTS,
    "INFLUENCE": character.INFLUENCE,
    "RIFLE_BOXES": character.RIFLE_BOXES,
    "PYRAMID": problems.PYRAMID,
    "RECOVERY_DIFFICULTY": harm.RECOVERY_DIFFICULTY,
    "LADDER": ladder.LADDER,
    "OUTCOMES": ladder.OUTCOMES,
}


def fate_page(request: HttpRequest, viewer: Viewer, template: str, **context: Any) -> HttpResponse:
    context |= _TERMS | {"may_enter_faces": may_enter_faces(viewer)}
    return page(request, f"fate/{template}.html", viewer=viewer, **context)


def does(service: Callable[..., object], body: type[Input] | None = None) -> View:
    """A form that calls a service with the route's ids, and leaves the page to refresh itself."""

    @submits
    def view(request: HttpRequest, viewer: Viewer, **ids: str) -> HttpResponse:
        service(viewer, *ids.values(), *([parse(body, request.POST)] if body else []))
        return done()

    return view
