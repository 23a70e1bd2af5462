"""From bytes to clean text."""

import codecs
import re
import unicodedata

from intrigue.castlist.limits import CastListError

SAVE_AS = "Save it as XLSX or CSV, or paste its text."

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one locked with a password",
    b"%PDF-": "a PDF",
    b"{\\rtf": "an RTF document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "a compressed file",
}
# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LEGACY = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "DOS 850"}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_COLOUR_CODES = re.compile(r"\x1b\[[0-9;]*m")
_INVISIBLE = re.compile(
    r"[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
_UNSTORABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufeff\ufffe\uffff]")
_MARKUP = re.compile(r'\s*(<[?!a-zA-Z][^>\n]*>\s*<|\{\s*"|\[\s*[{"])')


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, and a warning if its encoding had to be guessed."""
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise CastListError(f"This is {kind}, which cannot be read. {SAVE_AS}")
    warnings = []
    wide = _wide_encoding(data)
    try:
        text = data.decode(wide or "utf-8")
    except UnicodeDecodeError:
        if wide:
            raise CastListError(f"The file is cut short or is not text. {SAVE_AS}") from None
        text, encoding = _guess_legacy(data.removeprefix(codecs.BOM_UTF8))
        warnings.append(
            f"The file is not UTF-8, so it was read as {encoding}. "
            "If accents look wrong, save it as CSV UTF-8."
        )
    if len(_CONTROLS.findall(text.rstrip("\0"))) > max(3, len(text) // 30):
        raise CastListError(f"This is a binary file, not a list. {SAVE_AS}")
    return text, warnings


def refuse_markup(text: str) -> None:
    if _MARKUP.match(text):
        raise CastListError(f"This is HTML, XML or JSON, not a list. {SAVE_AS}")


def clean(text: str) -> str:
    """The text with plain line ends and spaces, and no control character but tab and newline."""
    text = re.sub(r"\r\r?\n|\r", "\n", _undo_double_encoding(text))
    text = re.sub(r"[\x0b\x0c\x85\u2028\u2029]", "\n", text)
    text = _INVISIBLE.sub("", _CONTROLS.sub("", _COLOUR_CODES.sub("", text)))
    return unicodedata.normalize("NFC", re.sub(r"[^\S\t\n]", " ", text))


def mend(text: str) -> str:
    """Less than `clean`: only what a program did to the text is undone, and no writer's choice."""
    text = re.sub(r"\r\r?\n|\r", "\n", _undo_double_encoding(text))
    return unicodedata.normalize("NFC", _UNSTORABLE.sub("", _COLOUR_CODES.sub("", text)))


def one_line(text: str) -> str:
    return " ".join(text.split())


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte.
    head = data[:2000]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) < len(head) / 20:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _guess_legacy(data: bytes) -> tuple[str, str]:
    encoding = min(_LEGACY, key=lambda name: _oddness(_decode_lines(data[:100_000], name)))
    return _decode_lines(data, encoding), _LEGACY[encoding]


def _decode_lines(data: bytes, fallback: str) -> str:
    # Line by line, because rows get added to a UTF-8 file by a program that writes otherwise.
    lines = []
    for line in data.splitlines(keepends=True):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            lines.append(line.decode(fallback, errors="replace"))
    return "".join(lines)


def _oddness(text: str) -> int:
    """How many characters sit where no writer would put them."""
    score = 0
    for match in re.finditer(r"[^\x00-\x7f]", f" {text} "):
        before, char, after = match.string[match.start() - 1], match[0], match.string[match.end()]
        if char in "\ufffdƒˆ‚„":
            score += 2
        elif char.isalpha():
            score += 2 * (char.isupper() and before.islower())
            score += char.islower() and not before.isalpha() and after.isalpha()
            score += char.islower() and after.isupper()
        elif char not in "’–—\xa0":
            score += 2 * (before.isalpha() and after.isalpha())
            score += char not in "‘“”«»•…£€°"
    return score


def _undo_double_encoding(text: str) -> str:
    """Mends UTF-8 that was opened as Windows-1252 and saved again, where é shows as Ã©."""
    if "Ã" not in text and "â€" not in text:
        return text
    try:
        return b"".join(
            char.encode("latin-1" if char <= "\xff" else "cp1252") for char in text.lstrip("\ufeff")
        ).decode()
    except UnicodeError:
        return text
