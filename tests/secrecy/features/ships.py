"""Hidden ships, hidden statistics and officers, the GM's holds, and master-crafted quirks."""

import json

from tests.secrecy.hidden import WORD, gm
from tests.secrecy.samples import Sample
from tests.secrecy.world import GM, OWNER, PLAYERS, TABLE

_OWN = "ships/@own_ship"
_VEILED = "ships/@veiled_ship"
_RATINGS = {"hull": 4, "sails": 8, "rudder": 6, "broadside": 3}
_FILE = json.dumps({"kind": "ship", "class": "Brig", **_RATINGS})


def _appoint(w, ship, person, post):
    card = w.gm.post(f"ships/{ship}/officers/", post=post, character=w.fill(f"@{person}"))
    return next(each["berth"] for each in card["officers"] if each["post"] == post)


def _load(w, ship, name):
    return w.gm.post(f"ships/{ship}/lots/", name=name)["hold"]["lots"][-1]


def plant(w):
    secret, listed = w.mark("a master-crafted quirk"), w.mark("a listed quirk", TABLE)
    made = w.gm.post("ship-quirks/", name=secret, master_crafted=True, effects={"movement": 1})
    w.thing("secret_quirk", "quirk_id", made)
    w.thing("listed_quirk", "quirk_id", w.gm.post("ship-quirks/", name=listed), TABLE)

    name = w.mark("a player's ship", TABLE)
    own = w.owner.post("ships/", name=name, quirks=["Swagified Ship 1"])
    own = w.thing("own_ship", "ship_id", own, TABLE)
    w.thing("own_lot", "lot_id", _load(w, own, w.mark("a player's cargo", TABLE)), TABLE)
    w.thing("own_berth", "berth_id", _appoint(w, own, "owner_hero", "captain"), TABLE)
    w.thing("spy_berth", "berth_id", _appoint(w, own, "hidden_npc", "master_gunner"))
    w.gm.post(f"ships/{own}/damage/", criticals=1)

    hidden = w.thing("hidden_ship", "ship_id", w.gm.post("ships/", name=w.mark("a hidden ship")))
    w.thing("hidden_berth", "berth_id", _appoint(w, hidden, "revealed_npc", "captain"))

    veiled = w.gm.post("ships/", name=w.mark("a revealed ship", TABLE), quirks=[secret])
    veiled = w.thing("veiled_ship", "ship_id", veiled, TABLE)
    notes = w.mark("notes on the GM's ship")
    w.gm.patch(f"ships/{veiled}/", revealed=True, statistics_hidden=True, gm_notes=notes)
    w.thing("veiled_lot", "lot_id", _load(w, veiled, w.mark("the GM's cargo")))
    _appoint(w, veiled, "revealed_npc", "captain")


SAMPLES = [
    Sample("POST ships/build/, POST ships/", PLAYERS, {"ship_class": "Sloop"}),
    Sample("POST ships/import/", PLAYERS, {"file": _FILE}),
    Sample(f"POST {_OWN}/edit/, PATCH {_OWN}/", OWNER, {"notes": "New"}),
    Sample(f"POST {_OWN}/remove/, DELETE {_OWN}/", OWNER),
    Sample(f"POST {_OWN}/refit/", OWNER, {"rudder": 8}),
    Sample(f"POST {_OWN}/owner/", OWNER, {"owner": "party"}),
    Sample(f"POST {_OWN}/fate/", GM, {"fate": "sunk"}),
    Sample(f"POST {_OWN}/damage/", GM, {"criticals": 2}),
    Sample(f"POST {_OWN}/repairs/", GM, {"hours": 6}),
    Sample(f"POST {_OWN}/hands/", OWNER, {"points": 1}),
    Sample(f"POST {_OWN}/lots/", OWNER, {"name": "Salt"}),
    Sample(f"POST {_OWN}/officers/", OWNER, {"post": "topmaster", "character": "@other_hero"}),
    Sample(f"POST {_OWN}/impress/", GM),
    Sample("POST lots/@own_lot/edit/, PATCH lots/@own_lot/", OWNER, {"value": 3}),
    Sample("POST lots/@own_lot/unload/, DELETE lots/@own_lot/", OWNER),
    Sample("POST berths/@own_berth/dismiss/, DELETE berths/@own_berth/", OWNER),
    Sample("POST ship-quirks/save/, POST ship-quirks/", GM, {"name": "New"}),
    Sample(
        "POST ship-quirks/@listed_quirk/save/, PUT ship-quirks/@listed_quirk/", GM, {"name": "New"}
    ),
    Sample("POST ship-quirks/@listed_quirk/remove/, DELETE ship-quirks/@listed_quirk/", GM),
]

GM_ONLY = {
    "a new ship": gm("post", "ships/", name=WORD),
    "a hidden ship's fate": gm("post", "ships/@hidden_ship/fate/", fate="sunk"),
    "a refit behind hidden statistics": gm("post", f"{_VEILED}/refit/", rudder=8, quirks=["Ram"]),
    "damage behind them": gm("post", f"{_VEILED}/damage/", current={"sails": 1}, criticals=3),
    "a repair behind them": gm("post", f"{_VEILED}/repairs/", points={"sails": 2}, note=WORD),
    "the GM's cargo": gm("post", f"{_VEILED}/lots/", name=WORD),
    "a hidden officer": gm("post", f"{_OWN}/officers/", post="topmaster", character="@hidden_npc"),
    "dismissing one": gm("delete", "berths/@spy_berth/"),
    "a master-crafted quirk": gm("post", "ship-quirks/", name=WORD, master_crafted=True),
}
