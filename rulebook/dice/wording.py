"""Numbers as they are shown to people, and signs as people type them."""

_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def tidy(text: str) -> str:
    """The text with single spaces, and a hyphen for every kind of minus sign."""
    return " ".join(text.translate(_DASHES).split())


def percent(chance: float) -> str:
    """A chance to one decimal place, never rounded to certain or to impossible."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1:
        return "over 99.9%"
    return f"{chance:.1%}"
