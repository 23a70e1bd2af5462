from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.access import shows, submits
from campaign.selectors.members import known_to, member_cards
from campaign.viewer import Viewer
from characters.inputs import CharacterQuery
from characters.selectors.characters import character_cards, find_character
from intrigue import inputs
from intrigue.selectors.links import Linker
from intrigue.selectors.people import person_card
from intrigue.selectors.secrets import find_secret
from intrigue.selectors.ties import visible_ties
from intrigue.services import merging, people
from plumbing.inputs import parse
from plumbing.pages import done, page
from rulebook.ties import readings


@shows
def person(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    linker = Linker(viewer)
    return page(
        request,
        "intrigue/person.html",
        viewer=viewer,
        person=person_card(viewer, character_id, linker),
        prose=linker,
        scale=readings(viewer.campaign.options.tie_scale),
        names={member.id: member.name for member in member_cards(viewer)},
        everyone=cache(lambda: character_cards(viewer, CharacterQuery())),
    )


@submits
def merge(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    merging.merge(viewer, character_id, parse(inputs.Merge, request.POST))
    return done("Merged. The log can undo it.")


@submits
def remove_secret(request: HttpRequest, viewer: Viewer, secret_id: str) -> HttpResponse:
    people.remove_secret(viewer, secret_id)
    return done("Removed. The log can undo it.")


def _who_knows(
    request: HttpRequest, viewer: Viewer, title: str, address: str, *audiences: str
) -> HttpResponse:
    return page(
        request,
        "intrigue/who_knows.html",
        viewer=viewer,
        title=title,
        address=address,
        audiences=[known_to(viewer, audience) for audience in audiences],
        members=[member for member in member_cards(viewer) if member.role != "gm"],
    )


@shows
def person_audience(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    viewer.require_gm()
    npc = find_character(viewer, character_id)
    address = viewer.url("reveal-person", character_id)
    return _who_knows(request, viewer, npc.name, address, npc.audience)


@shows
def secret_audience(request: HttpRequest, viewer: Viewer, secret_id: str) -> HttpResponse:
    viewer.require_gm()
    secret, address = find_secret(viewer, secret_id), viewer.url("reveal-secret", secret_id)
    return _who_knows(
        request, viewer, f"A secret of {secret.holder.name}", address, secret.audience
    )


@shows
def tie_audience(
    request: HttpRequest, viewer: Viewer, source_id: str, target_id: str
) -> HttpResponse:
    viewer.require_gm()
    tie = get_object_or_404(visible_ties(viewer), source__uid=source_id, target__uid=target_id)
    title, address = (
        f"{tie.source.name} toward {tie.target.name}",
        viewer.url("reveal-tie", source_id, target_id),
    )
    return _who_knows(request, viewer, title, address, tie.audience, tie.ratings_audience)
