"""The owner's list of users."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from accounts import selectors, services
from accounts.models import User
from accounts.views.common import signed_in
from plumbing.templating import absolute_url


@require_safe
@signed_in
def users(request: HttpRequest, owner: User) -> HttpResponse:
    return render(request, "accounts/users.html", {"users": selectors.users_for(owner)})


@require_POST
@signed_in
def issue_reset_link(request: HttpRequest, owner: User, user_id: str) -> HttpResponse:
    user, link = services.reset_link_from_owner(owner, user_id)
    context = {"user": user, "link": link, "address": absolute_url(request, link.path)}
    return render(request, "accounts/reset_link.html", context)
