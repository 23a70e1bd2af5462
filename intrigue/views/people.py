from functools import cache

from django.http import HttpRequest, HttpResponse

from campaign.access import shows, submits
from campaign.viewer import Viewer
from characters.inputs import CharacterQuery
from characters.selectors.characters import character_cards
from intrigue import inputs
from intrigue.commas import joined
from intrigue.selectors.people import person_card
from intrigue.services import merging, people
from plumbing.inputs import parse
from plumbing.pages import done, page
from rulebook.ties import readings


@shows
def person(request: HttpRequest, viewer: Viewer, character_id: str) -> HttpResponse:
    return page(
        request,
        "intrigue/person.html",
        viewer=viewer,
        joined=joined,
        person=person_card(viewer, character_id),
        scale=readings(viewer.campaign.options.tie_scale),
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
