"""A quirk in words, drawn from its numbers, so that the GM's own read like the rest."""

from rulebook.dice.wording import counted, signed
from rulebook.ships.quirks import Quirk

_NTH = ("", "first", "second", "third", "fourth", "fifth")
_RAISE = "Free Raise"


def describe(quirk: Quirk) -> str:
    does = quirk.effects
    phrases = (
        (does.armor_dice, f"{signed(does.armor_dice)}k0 armor against guns"),
        (does.rudder_dice, f"{signed(does.rudder_dice)}k0 on Rudder checks"),
        (does.rudder_raises, f"{counted(does.rudder_raises, _RAISE)} on Rudder checks"),
        (
            does.short_range_raises,
            f"{counted(does.short_range_raises, _RAISE)} on plain shots at short range",
        ),
        (
            does.sails_shot_raises,
            f"{counted(does.sails_shot_raises, _RAISE)} when Chase Guns aim at Sails",
        ),
        (does.ram_dice, f"{signed(does.ram_dice)}k0 damage when she rams"),
        (does.ram_kept_spared, f"{signed(-does.ram_kept_spared)} kept on the damage in return"),
        (does.sails, f"Sails {signed(does.sails)}"),
        (does.movement, f"{signed(does.movement)} MP"),
        (does.squad_rating, f"{signed(does.squad_rating)} squad Rating when boarded"),
        (does.cargo_slots, f"Cargo {signed(does.cargo_slots)}"),
        (does.social_dice, f"{signed(does.social_dice)}k0 on friendly rolls to those impressed"),
        (
            does.rudder_criticals_ignored,
            f"Ignores {counted(does.rudder_criticals_ignored, 'Rudder critical')}",
        ),
        (
            does.fails_at_rudder_critical,
            f"until her {_NTH[does.fails_at_rudder_critical]} Rudder critical",
        ),
        (does.most_masts, f"with up to {counted(does.most_masts, 'mast')}"),
    )
    said = ", ".join(phrase for amount, phrase in phrases if amount)
    return " ".join(filter(None, (said and f"{said}.", quirk.note)))
