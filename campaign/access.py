"""How pages and API routes get their viewer."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, cast

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_POST, require_safe
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from accounts.models import User
from campaign.games import offers
from campaign.viewer import Viewer, viewer_for
from plumbing import api
from plumbing.inputs import Input, parse
from plumbing.pages import done, from_script, refuse
from rulebook.refusal import Refusal

View = Callable[..., HttpResponseBase]
KEY_HEADER = "Idempotency-Key"
KEY_PARAMETER = OpenApiParameter(
    KEY_HEADER,
    str,
    OpenApiParameter.HEADER,
    description="Any text. The same request with the same key is carried out once.",
)


def signed_in(view: View) -> View:
    """Passes the view its user, and answers a `Refusal` in the way that the caller can show."""

    @wraps(view)
    def guarded(request: HttpRequest, **ids: str) -> HttpResponseBase:
        if not request.user.is_authenticated:
            if from_script(request):
                detail = "You are signed out. Sign in on another tab, and then try again."
                return JsonResponse({"detail": detail}, status=401)
            return redirect_to_login(request.get_full_path())
        try:
            return view(request, request.user, **ids)
        except Refusal as refusal:
            return refuse(request, refusal)

    return guarded


def _seat(request: HttpRequest | Request, user: User, campaign_id: str) -> Viewer:
    viewer = viewer_for(user, campaign_id, request_key(request))
    if request.resolver_match and not offers(viewer.campaign, request.resolver_match.func):
        raise Http404
    return viewer


def _seated(view: View) -> View:
    @signed_in
    @wraps(view)
    def guarded(request: HttpRequest, user: User, campaign_id: str, **ids: str) -> HttpResponseBase:
        return view(request, _seat(request, user, campaign_id), **ids)

    return guarded


def shows(view: View) -> View:
    """A GET of `view(request, viewer, **ids)`."""
    return require_safe(_seated(view))


def submits(view: View) -> View:
    """A POST to `view(request, viewer, **ids)`."""
    return require_POST(_seated(view))


def does(service: Callable[..., object], body: type[Input] | None = None) -> View:
    """A form that calls a service with the route's ids, and leaves the page to refresh itself."""

    @submits
    def view(request: HttpRequest, viewer: Viewer, **ids: str) -> HttpResponse:
        service(viewer, *ids.values(), *([parse(body, request.POST)] if body else []))
        return done()

    return view


def request_key(request: HttpRequest | Request) -> str:
    return request.headers.get(KEY_HEADER, "")


def _viewer(request: Request, ids: dict[str, Any]) -> Viewer:
    return _seat(request, cast(User, request.user), ids.pop("campaign_id"))


campaign_resource = partial(api.resource, _viewer, (KEY_PARAMETER,))
