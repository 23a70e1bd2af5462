"""A fight's own rules, named and worded as the campaign's options are."""

from dataclasses import dataclass

from rulebook.combat import Fight
from rulebook.options import Options
from rulebook.reference.options import OPTIONS
from rulebook.refusal import Refusal
from rulebook.rule_sets import ROWS, CombatRules, combat_rules

_PRESET = "combat_rules"
_EXTRAS = ("weapon_ratings", "overwatch", "brute_presence")


@dataclass(frozen=True)
class RuleRow:
    key: str
    title: str
    value: str
    choices: dict[str, str]


def _values(rules: CombatRules) -> dict[str, str]:
    return {
        _PRESET: rules.preset,
        **{f"combat_{row}": getattr(rules, row) for row in ROWS},
        "zone_defense_per_rank": str(rules.zone_defense_per_rank),
        "footing": rules.footing,
        **{extra: "on" if getattr(rules, extra) else "off" for extra in _EXTRAS},
        "drama_on_wound_checks": "yes" if rules.drama_on_wound_checks else "no",
    }


def rule_rows(rules: CombatRules) -> list[RuleRow]:
    rows = []
    for key, value in _values(rules).items():
        option = OPTIONS[key]
        choices = {one: option.label(one) for one in option.choices if one != "preset"}
        rows.append(RuleRow(key, option.title, value, choices))
    return rows


def change_row(fight: Fight, key: str, value: str) -> None:
    values = _values(fight.rules)
    if key not in values:
        raise Refusal(f"Option must be one of: {', '.join(values)}.")
    if value not in (option := OPTIONS[key]).choices:
        raise Refusal(f"{option.title} must be one of: {', '.join(option.choices)}.", option.rule)
    if key == _PRESET:
        values |= {f"combat_{row}": "preset" for row in ROWS}
    chosen = {**values, key: value, "fear_cap": fight.rules.fear_cap}
    fight.rules = combat_rules(Options.model_validate(chosen))
