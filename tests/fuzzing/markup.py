"""Text that would become a tag or an attribute called `zz`, and the search for one that has."""

import json
from html.parser import HTMLParser

MARKUP = "\" zz ' zz <zz>"


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.escapes = []

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            if name == "zz":
                self.escapes.append(f"an attribute of <{tag}>")
            elif "zz" in (value or "") and value.startswith("{") and not _is_json(value):
                self.escapes.append(f"part of the JSON in {name}")


def _is_json(text):
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


def escapes_in(page):
    """What the markup has become, besides text."""
    if " zz " not in page:
        return []
    reader = _Reader()
    reader.feed(page)
    signs = {"<zz": "a tag", "&amp;lt;zz": "escaped twice"}
    return reader.escapes + [what for sign, what in signs.items() if sign in page.lower()]
