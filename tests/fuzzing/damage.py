"""Ways to spoil something that was valid."""

import json
from io import BytesIO
from warnings import catch_warnings
from zipfile import ZipFile, ZipInfo

ODD_TEXTS = (
    *("a\0b", "\ud800", "", " ", "²", "٣", "-", "😀", "a\r\nb"),
    # These grow when they are folded.
    *("ß" * 119, "İ" * 119, "\ufdfa" * 40),
    *("9" * 30, "9" * 5000, "NaN", "1e999", "%s{0}", "\\", "0001-01-01", "9999-12-31"),
)
ODD_NUMBERS = (10**30, -(10**30), 2**31, 2**63, 40_000, 999, -1, 0, 1.5, 1e308)
ODD_SHAPES = (None, True, [], {}, [[]], [None], ["a\0b"], ["\ud800"], {"\0": "\0"}, {"\ud800": 1})
ODDITIES = (*ODD_TEXTS, *ODD_NUMBERS, *ODD_SHAPES)

_PIECES = [
    *(bytes([byte]) for byte in b"\0\t\n\r\"',;|:()[]{}<>&\\-=0 \x1a\x85\xc3\xff"),
    *(b"\xef\xbb\xbf", b"\xff\xfe", b"\xed\xa0\x80", b"9" * 30, b"9" * 5000, b"1e999", b"-1"),
    *("²".encode(), "٣".encode(), "\u2028".encode(), b"\\ud800", b"&#0;", b"_xD800_"),
]


def places(value, path=()):
    """The path to everything inside a JSON value."""
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key)
            yield from places(inner, (*path, key))


def value_at(value, path):
    return value_at(value[path[0]], path[1:]) if path else value


def replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], new)
    return copy


def oddity_like(value, rng):
    """Mostly of the same type, since that gets past the first check."""
    alike = {str: ODD_TEXTS, int: ODD_NUMBERS}.get(type(value), ODDITIES)
    return rng.choice(alike if rng.random() < 0.7 else ODDITIES)


def spoiled_json(value, rng):
    """One value is made odd, dropped, doubled, renamed or swapped for another of the file's."""
    paths = list(places(value))
    if not paths:
        return value
    path = rng.choice(paths)
    *above, key = path
    parent, how = value_at(value, above).copy(), rng.random()
    if how < 0.6:
        parent[key] = oddity_like(parent[key], rng)
    elif how < 0.75:
        parent[key] = value_at(value, rng.choice(paths))
    elif how < 0.9:
        del parent[key]
    elif isinstance(parent, list):
        parent.append(parent[key])
    else:
        parent[rng.choice(ODD_TEXTS)] = parent.pop(key)
    return replaced(value, above, parent)


def spoiled_bytes(data, rng):
    for _ in range(rng.randint(1, 3)):
        at, source = rng.randint(0, len(data)), rng.randint(0, len(data))
        piece = rng.choice([rng.choice(_PIECES), rng.choice(_PIECES), b"", data[source:][:30]])
        data = data[:at] + piece + data[at + rng.choice([0, 0, 1, 1, 8]) :]
    return data[: rng.randint(0, len(data))] if rng.random() < 0.05 else data


def spoiled_json_file(data, rng):
    if rng.random() < 0.15:
        return spoiled_bytes(data, rng)
    value = json.loads(data)
    for _ in range(rng.choice([1, 1, 2, 3])):
        value = spoiled_json(value, rng)
    return json.dumps(value).encode()


def spoiled_zip(data, rng):
    """Mostly one file within it, since damage to the zip itself stops at a checksum."""
    with ZipFile(BytesIO(data)) as archive:
        files = [(each.filename, archive.read(each)) for each in archive.infolist()]
    if rng.random() < 0.2:
        return spoiled_bytes(_undated_zip(files), rng)
    [at] = rng.choices(range(len(files)), [min(len(content), 2000) for _, content in files])
    name, content = files.pop(at)
    if rng.random() < 0.95:
        spoil = spoiled_json_file if name.endswith(".json") else spoiled_bytes
        files.insert(at, (name, spoil(content, rng)))
    return _undated_zip(files)


def _undated_zip(files):
    packed = BytesIO()
    with ZipFile(packed, "w") as archive, catch_warnings(action="ignore"):
        for name, content in files:
            archive.writestr(ZipInfo(name), content)
    return packed.getvalue()


def unstorable(shape, models):
    """The limits of a JSON schema, with what PostgreSQL rejects: a NUL, and too large a number."""
    shape = models[shape["$ref"].rpartition("/")[2]] if "$ref" in shape else shape
    if "anyOf" in shape:
        return [value for each in shape["anyOf"] for value in unstorable(each, models)]
    match shape:
        case {"enum": _} | {"const": _} | {"pattern": _}:
            return []
        case {"type": "integer"}:
            return [int(shape.get("maximum", 2**63))]
        case {"type": "string"}:
            return ["\0".ljust(min(shape.get("maxLength", 3), 500), "ß")]
        case {"items": dict(inner)}:
            return [[value] for value in unstorable(inner, models)]
        case {"additionalProperties": dict(inner)}:
            return [{"a\0b": value} for value in unstorable(inner, models)[:1]]
    return []
