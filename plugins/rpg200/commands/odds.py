"""Print the exact odds of a roll."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict
from fractions import Fraction

from pyodide_games.odds import odds, opposed, percent
from rpg200.dice_arguments import add_expression_argument, read_expression

_BAR_WIDTH = 24
_LONGEST_DENOMINATOR = 10**10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_expression_argument(parser)
    parser.add_argument(
        "--against", metavar="EXPR", help="give the chances of beating, tying with and losing to this roll"
    )
    parser.add_argument("--json", action="store_true", help="print exact fractions by result as JSON")


def run(args: argparse.Namespace) -> None:
    expression = read_expression(args.expression)
    if args.against is None:
        chances = {str(total): chance for total, chance in odds(expression).items()}
    else:
        chances = asdict(opposed(expression, read_expression([args.against])))
    if args.json:
        print(json.dumps({result: str(chance) for result, chance in chances.items()}))
    elif args.against is None:
        _print_chart("Successes" if expression.is_pool else "Total", chances, _at_least(chances))
        mean = sum(int(total) * chance for total, chance in chances.items())
        print(f"\nThe average of {expression} is {float(mean):.2f}".rstrip("0").rstrip(".") + ".")
    else:
        _print_chart("Result", chances)


def _at_least(chances: dict[str, Fraction]) -> list[str]:
    column, left = ["At least"], Fraction(1)
    for chance in chances.values():
        column.append(percent(left, 2))
        left -= chance
    return column


def _print_chart(heading: str, chances: dict[str, Fraction], *more_columns: Sequence[str]) -> None:
    columns: list[Sequence[str]] = [[heading, *chances]]
    if all(chance.denominator < _LONGEST_DENOMINATOR for chance in chances.values()):
        columns.append(["Exactly", *map(str, chances.values())])
    columns += [["Chance", *(percent(chance, 2) for chance in chances.values())], *more_columns]
    widths = [max(map(len, column)) for column in columns]
    likeliest = max(chances.values())
    bars = ["", *("█" * round(chance / likeliest * _BAR_WIDTH) for chance in chances.values())]
    for *cells, bar in zip(*columns, bars, strict=True):
        print("  ".join([*map(str.rjust, cells, widths), bar]).rstrip())
