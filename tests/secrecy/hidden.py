"""Changes that must not show, and pairs of numbers that must look alike."""

from tests.secrecy.world import STEM

# New text has the stem of the marks, so that a search which looked into it would move.
WORD = f"{STEM}new"
_HERO = "characters/@owner_hero"


def send(name, method, path, /, **body):
    def step(w):
        filled = {key: _filled(w, value) for key, value in body.items()}
        person = getattr(w, name)
        return getattr(person, method)(w.fill(path), **filled)

    return step


def _filled(w, value):
    if isinstance(value, list):
        return [_filled(w, each) for each in value]
    return w.fill(value) if isinstance(value, str) else value


def gm(method, path, /, **body):
    return send("gm", method, path, **body)


def owner(method, path, /, **body):
    return send("owner", method, path, **body)


def _import_a_list(w):
    text = f"Name,Role,Circle,Toward,Cups\n{WORD} Aubrac,Spy,Court,Inés,4\n"
    w.gm.post(f"cast-lists/{w.gm.post('cast-lists/', text=text)['id']}/import/")


# Only the GM may notice these. They are made in order, and then undone.
GM_ONLY = {
    "a rating": gm("patch", "ties/@revealed_npc/@owner_hero/", cups=7, reason=WORD),
    "a new tie": gm("patch", "ties/@other_hero/@owner_hero/", staves=4),
    "a hidden NPC's Traits": gm("patch", "characters/@hidden_npc/sheet/", wits=5, flesh_wounds=9),
    "a hidden NPC's name": gm("patch", "characters/@hidden_npc/", name="Aaron", role=WORD),
    "a revealed NPC's Traits": gm("patch", "characters/@revealed_npc/sheet/", wits=5, money=9),
    "a revealed NPC's knack": gm("post", "characters/@revealed_npc/knacks/", name=STEM, rank=4),
    "a revealed NPC's Drama Die": gm("post", "characters/@revealed_npc/drama-die/", reason=WORD),
    "a revealed NPC's notes": gm("patch", "characters/@revealed_npc/", gm_notes="Court"),
    "a revealed NPC's circles": lambda w: w.set_circles(w.fill("@revealed_npc"), "Court"),
    "notes on a Hero": gm("patch", f"{_HERO}/", gm_notes=WORD),
    "a new NPC": gm("post", "cast/", name=WORD, circles="Court"),
    "a removed NPC": lambda w: w.gm.delete(f"characters/{w.npc}/"),
    "an import": _import_a_list,
    "a secret roll": gm("post", "rolls/", character="@revealed_npc", trait="wits", note=WORD),
    "a secret call": gm(
        "post", "calls/", heroes=["@owner_hero"], trait="wits", tn=99, visibility="secret"
    ),
    "a Drama Die on a secret roll": gm("post", "rolls/@secret_roll/drama-die/", faces="2"),
    "settling a secret roll": gm("post", "rolls/@secret_roll/settle/"),
    "the GM's pool": gm("post", "gm-pool/", amount=3),
    "game session notes": gm("patch", "game-sessions/@open_session/", gm_notes=WORD, recap=WORD),
    "notes on one played": gm("patch", "game-sessions/@played_session/", gm_notes=WORD),
    "a new handout": gm("post", "game-sessions/@open_session/handouts/", title=WORD, text=WORD),
    "a hidden handout's text": gm("patch", "handouts/@hidden_handout/", text=WORD),
    "a removed handout": gm("delete", "handouts/@hidden_handout/"),
    "an invitation": gm("post", "invitations/", role="spectator"),
    "revoking it": lambda w: w.gm.delete(f"invitations/{w.gm.list('invitations/')[0]['id']}/"),
    "a note to self": gm("post", "chat/", text=WORD, to="gm"),
}

# Only the GM and `owner` may notice these.
PRIVATE = {
    "private notes": owner("patch", f"{_HERO}/sheet/", private_notes=WORD, ask_about_drama="never"),
    "money": owner("patch", f"{_HERO}/sheet/", money=77),
    "Drama Dice": gm("patch", f"{_HERO}/sheet/", drama_dice=9),
    "a Background": owner("post", f"{_HERO}/backgrounds/", name=WORD, rank=3),
    "a marked Background": gm("post", f"{_HERO}/marks/", background="Rivalry"),
    "XP": gm("post", f"{_HERO}/awards/", ledger="xp", amount=4, reason=WORD),
    "a whisper": owner("post", "chat/", text=WORD, to="gm"),
    "a roll to the GM": owner("post", "rolls/", trait="wits", visibility="gm", note=WORD),
    "a blind roll": owner("post", "rolls/", trait="wits", visibility="blind"),
    "a Drama Die on a roll to the GM": owner("post", "rolls/@roll_to_gm/drama-die/", faces="2"),
    "accepting it": owner("post", "rolls/@roll_to_gm/accept/"),
    "a private call": gm("post", "calls/", heroes=["@owner_hero"], trait="wits", visibility="gm"),
    "an answer to one": owner("post", "calls/@call/answer/"),
}


def _roll(**terms):
    usual = {"character": "@owner_hero", "trait": "wits", "faces": "3 4", "ask": "always"}
    return gm("post", "rolls/", **usual | terms)


def _call(**terms):
    return gm("post", "calls/", heroes=["@owner_hero"], trait="wits", **terms)


_CONTEST = {"opponent": "@revealed_npc", "opponent_trait": "brawn"}

# Each is played with 3 in one world and 4 in the other, to the same outcome.
TWINS = {
    "a hidden TN": lambda n: _roll(tn=10 * n, hide_tn=True),
    "a hidden bonus": lambda n: _roll(tn=30, hidden_modifiers=f"+{n} luck"),
    "hidden dice": lambda n: _roll(tn=30, hidden_modifiers=f"+{n - 2}k0 luck", faces="2 " * n),
    "blind faces": lambda n: _roll(tn=7, visibility="blind", faces=f"{n} 3"),
    "an NPC's Trait": lambda n: gm("patch", "characters/@revealed_npc/sheet/", brawn=n),
    "a contest with it": lambda n: _roll(**_CONTEST, opponent_faces="9 " * n),
    "a call to that contest": lambda n: _call(**_CONTEST),
    "a call at a hidden TN": lambda n: _call(tn=10 * n, hide_tn=True),
    "a call with a hidden bonus": lambda n: _call(tn=20, hidden_modifiers=f"+{n}k1 luck"),
    "hidden dice past the tenth": lambda n: _call(tn=20, hidden_modifiers=f"+{n + 6}k{n + 5} luck"),
    "more kept than rolled": lambda n: _call(tn=20, hidden_modifiers=f"+0k{n - 2} luck"),
    "Free Raises off a hidden TN": lambda n: _call(tn=5 * (n - 2), hide_tn=True, free_raises=2),
    "the GM's pool": lambda n: gm("post", "gm-pool/", amount=n),
}
