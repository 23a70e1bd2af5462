"""`quarterdeck odds`: the chances of a roll."""

import argparse
import json

from quarterdeck.commands.roll import as_json, print_reading, side_without_a_sheet
from rulebook import dice

HELP = "Show a roll's mean and its chance of making a TN, with and without Raises."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", nargs="+", metavar="TEXT", help="the roll, such as '5k3 vs 20'")
    parser.add_argument("--tn", type=int, metavar="N", help="the TN, in place of any in the text")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    notation = dice.parse(" ".join(args.text))
    if args.tn is not None:
        notation = notation.model_copy(update={"tn": dice.limit_number(args.tn, "TN")})
    side = side_without_a_sheet(notation)
    check = dice.Check(sides=(side,))
    mean, chance = dice.mean(side.pool), dice.check_chance(check)
    raised = dice.raise_odds(check)[1:]
    if args.json:
        result = {
            **as_json(notation, side),
            "mean": mean,
            "chance": chance,
            "raises": [{"raises": raises, "chance": odds} for raises, odds in raised],
        }
        print(json.dumps(result))
        return 0
    print_reading(notation, side)
    print(f"Mean: {mean:.2f}")
    print("Chance: " + ("give a TN with --tn" if chance is None else dice.percent(chance, 1)))
    for raises, odds in raised:
        print(f"  with {raises} {'Raise' if raises == 1 else 'Raises'}: {dice.percent(odds, 1)}")
    return 0
