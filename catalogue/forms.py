"""The form for an entry of any kind, drawn from its fields and read back."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from catalogue.naming import choice_label
from catalogue.selectors.entries import is_usual, require_kind
from rulebook.catalogue import KINDS, Catalogue, FormField, form_fields
from rulebook.names import sort_key


@dataclass(frozen=True)
class Control:
    """`value` has names in place of keys, and `seen` is the stored value as JSON."""

    field: FormField
    value: Any
    seen: str
    choices: list[tuple[str, str]]
    is_rare: bool

    @property
    def is_boost(self) -> bool:
        return self.field.name.startswith("boost_")


def controls(kind: str, values: dict[str, Any], catalogue: Catalogue) -> Iterator[Control]:
    require_kind(kind)
    for field in form_fields(KINDS[kind]):
        blank = list(field.default) if isinstance(field.default, tuple) else field.default
        value = stored = values.get(field.name, "" if blank is None else blank)
        if field.shape == "key":
            value = catalogue.name(field.kind, stored)
        elif field.shape == "keys":
            value = [catalogue.name(field.kind, key) for key in stored]
        choices = [(choice, choice_label(choice)) for choice in field.choices]
        is_rare = stored == blank and not is_usual(kind, field)
        yield Control(field, value, json.dumps(stored), choices, is_rare)


def names_to_choose(kind: str, catalogue: Catalogue) -> dict[str, list[str]]:
    kinds = sorted({field.kind for field in form_fields(KINDS[kind]) if field.kind})
    return {
        one: sorted((e.name for e in catalogue.of(one).values()), key=sort_key) for one in kinds
    }


def typed_values(kind: str, form: QueryDict) -> dict[str, Any]:
    require_kind(kind)
    fields = [field for field in form_fields(KINDS[kind]) if field.name in form]
    return {field.name: _value(field, form.getlist(field.name) or [""]) for field in fields}


def seen_values(form: QueryDict) -> dict[str, Any]:
    seen = {}
    for name in form:
        if name.startswith("seen."):
            with suppress(ValueError, RecursionError):
                seen[name.removeprefix("seen.")] = json.loads(form.get(name, ""))
    return seen


def _value(field: FormField, typed: list[str]) -> Any:
    text = typed[-1].strip()
    match field.shape:
        case "boolean":
            return text == "true"
        case "number":
            return _number(text or "0")
        case "numbers":
            return [_number(word) for word in re.split(r"[\s,;]+", text) if word]
        case "texts":
            return [line.strip() for line in text.splitlines() if line.strip()]
        case "keys" | "choices":
            return [item for item in typed if item.strip()]
    return text


def _number(word: str) -> int | str:
    """What is no number goes on as it is, to be refused under its field's title."""
    try:
        return int(word.replace("−", "-"))
    except ValueError:
        return word
