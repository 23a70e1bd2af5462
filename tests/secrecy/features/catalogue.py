"""The catalogue is open to the table. A file that is only previewed is the GM's."""

import json

from tests.secrecy.samples import Sample
from tests.secrecy.world import ANYONE, GM, STEM, TABLE

_KIND = "catalogue/entries/@catalogue_kind"
_ENTRY = f"{_KIND}/@catalogue_entry"


def _file(effect):
    amendments = [{"kind": "background", "key": "debt", "fields": {"effect": effect}}]
    return json.dumps({"kind": "catalogue", "version": 1, "amendments": amendments})


def _ban(w):
    w.gm.post(w.fill(f"{_ENTRY}/ban/"))


def plant(w):
    w.thing("catalogue_kind", "entry_kind", "background", ANYONE)
    fields = {"name": "Marooned", "effect": w.mark("a house entry's effect", TABLE)}
    added = w.gm.post(w.fill(f"{_KIND}/"), fields=fields)
    w.thing("catalogue_entry", "entry_key", added["key"], ANYONE)
    preview = w.gm.post("catalogue/previews/", text=_file(w.mark("a previewed catalogue file")))
    w.thing("catalogue_preview", "file_id", preview)


SAMPLES = [
    Sample("POST catalogue/add/@catalogue_kind/", GM, {"name": "New"}),
    Sample(f"POST {_KIND}/", GM, {"fields": {"name": "New"}}),
    Sample(f"POST {_ENTRY}/edit/", GM, {"effect": "New"}),
    Sample(f"PATCH {_ENTRY}/", GM, {"fields": {"effect": "New"}}),
    Sample(f"POST {_ENTRY}/ban/, POST {_ENTRY}/restore/", GM),
    Sample(f"POST {_ENTRY}/unban/", GM, first=_ban),
    Sample("POST catalogue/previews/", GM, {"text": _file("New")}),
    Sample("POST catalogue/previews/@catalogue_preview/import/", GM),
]

QUERIES = {"catalogue/": [f"search={STEM}"]}
