"""Every route and method, found from the URLconf."""

import re
from dataclasses import dataclass

from django.test import Client
from django.urls import URLResolver, get_resolver

PARAMETER = re.compile(r"<(\w+)>")
_CAMPAIGN = re.compile(r"/(c|api/v1/campaigns)/<campaign_id>/")
# Passes for an id, a slug and a number.
MISSING = "111111111111"


@dataclass(frozen=True)
class Route:
    method: str
    pattern: str

    @property
    def prefix(self):
        found = _CAMPAIGN.match(self.pattern)
        return found[0] if found else ""

    @property
    def address(self):
        """Such as `rolls/*/`. Within a campaign, a page and its API route may share one."""
        return PARAMETER.sub("*", self.pattern.removeprefix(self.prefix)) or "./"

    def __str__(self):
        return f"{self.method} {self.pattern}"


def find_routes():
    patterns = _patterns(get_resolver().url_patterns, "/")
    routes = [Route(method, pattern) for pattern in patterns for method in _methods(pattern)]
    assert routes, "The URLconf has no routes."
    return routes


def _patterns(entries, prefix):
    for entry in entries:
        pattern = prefix + re.sub(r"<\w+:", "<", str(entry.pattern))
        if isinstance(entry, URLResolver):
            yield from _patterns(entry.url_patterns, pattern)
        else:
            yield pattern


def _methods(pattern):
    # A view that names no methods takes them all, and so counts as a write too.
    reply = Client().options(PARAMETER.sub(MISSING, pattern))
    allowed = reply.get("Allow", "GET, POST").split(", ")
    return [method for method in allowed if method not in ("HEAD", "OPTIONS")]
