"""The API's operations, each with a request that works in the secrecy guard's campaign."""

import json
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit

from django.test import override_settings

from tests.secrecy.cases import SAMPLES, visits_to
from tests.secrecy.samples import Sample
from tests.secrecy.world import GM

# What the guard calls its running fight of each kind.
FIGHTS = {"naval": "battle", "combat": "affray", "skirmish": "brawl"}


@dataclass(frozen=True)
class Request:
    """`content` is the body, or for a read, the query."""

    url: str
    content: dict
    senders: list


def by_label(routes):
    """Labelled as OpenAPI would, such as `GET /api/v1/campaigns/{campaign_id}/`."""
    return {str(route).replace("<", "{").replace(">", "}"): route for route in routes[::-1]}


def body_fields(document, definition):
    body = definition.get("requestBody", {}).get("content", {}).get("application/json")
    if not body:
        return {}
    model = body["schema"]["$ref"].rpartition("/")[2]
    return document["components"]["schemas"][model].get("properties", {})


def sample_for(route):
    return next((each for each in SAMPLES if each.by and each.fits(route)), Sample("", GM))


def api_writes(world, routes, by=None):
    """Each write in the API's schema, as its route, its operation's id and its body's fields."""
    document, labelled = world.gm.get("/api/v1/schema/", format="json"), by_label(routes)
    for path, methods in document["paths"].items():
        for method, definition in methods.items():
            route = labelled[f"{method.upper()} {path}"]
            if method != "get" and route.prefix and (by is None or by in sample_for(route).by):
                yield route, definition["operationId"], body_fields(document, definition)


@contextmanager
def working_request(world, route):
    sample = sample_for(route)
    with world.playing(route.game), override_settings(**sample.settings):
        sample.first(world)
        if route.method == "GET":
            yield _a_read(world, route)
        else:
            visit = sample.visit(world, route)
            senders = [name for name in ("gm", "owner", "other", "outsider") if name in sample.by]
            yield Request(visit.url, json.loads(visit.body), senders[:2])


def _answers(world, name, visit):
    return visit.by(world, name).status == 200


def _a_read(world, route):
    """An address that answers, with its query: the one with most in it."""
    visits = sorted(visits_to(world, route), key=lambda visit: -visit.url.count("="))
    tries = [(name, visit) for name in ("gm", "other") for visit in visits]
    name, visit = next((each for each in tries if _answers(world, *each)), tries[0])
    url = urlsplit(visit.url)
    return Request(url.path, dict(parse_qsl(url.query)), [name, "owner"])
