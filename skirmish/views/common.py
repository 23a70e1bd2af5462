from typing import Any

from django.http import HttpRequest, HttpResponse

from campaign.viewer import Viewer
from plumbing.pages import page
from skirmish.rows import rules_of
from skirmish.selectors.table import WORDS


def drawn(request: HttpRequest, viewer: Viewer, template: str, **context: Any) -> HttpResponse:
    shared = WORDS | {"viewer": viewer, "rules": rules_of(viewer.campaign)}
    return page(request, f"skirmish/{template}.html", **shared | context)
