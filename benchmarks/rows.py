from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    name: str
    value: float
    target: float
    holds: bool
    detail: str


def at_most(name: str, target: float, seconds: float, yardstick: float) -> Row:
    value = seconds / yardstick
    detail = f"{seconds * 1000:.1f} ms against {yardstick * 1000:.1f} ms"
    return Row(name, round(value, 3), target, value <= target, detail)
