from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import TypeVar

from django.contrib.auth.views import redirect_to_login
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from accounts.models import User
from plumbing.pages import refuse
from rulebook.refusal import Refusal

View = Callable[..., HttpResponse]
FormT = TypeVar("FormT", bound=Form)


def signed_in(view: View) -> View:
    """Hands the view its user, after the request."""

    @wraps(view)
    def guarded(request: HttpRequest, **ids: str) -> HttpResponse:
        if not isinstance(request.user, User):
            # Signing in ends with a GET, which a form's own address would refuse.
            back = reverse("account") if request.method == "POST" else request.get_full_path()
            return redirect_to_login(back)
        try:
            return view(request, request.user, **ids)
        except Refusal as refusal:
            return refuse(request, refusal)

    return guarded


def form_for(request: HttpRequest, form_class: type[FormT]) -> FormT:
    return form_class(request.POST if request.method == "POST" else None)


@contextmanager
def refusals_on(form: Form, field: str | None = None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        form.add_error(field, refusal.message)
