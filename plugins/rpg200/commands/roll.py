"""Roll dice."""

import argparse
import json
import random

from pyodide_games.dice import roll
from rpg200.dice_arguments import add_expression_argument, read_expression
from rpg200.errors import CommandError

MAX_TIMES = 1_000_000
MAX_DICE_IN_ALL = 10_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_expression_argument(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same rolls")
    parser.add_argument("--times", type=int, default=1, metavar="N", help="how often to roll (default: 1)")
    parser.add_argument("--json", action="store_true", help="print each roll's total and faces as JSON")


def run(args: argparse.Namespace) -> None:
    expression = read_expression(args.expression)
    most = min(MAX_TIMES, MAX_DICE_IN_ALL // sum(term.dice.count for term in expression.terms))
    if not 1 <= args.times <= most:
        raise CommandError(f"--times must be from 1 to {most:,} for {expression}.")
    source = random.SystemRandom() if args.seed is None else random.Random(args.seed)
    for _ in range(args.times):
        result = roll(expression, source.randrange)
        if args.json:
            faces = [die.face for die in result.dice if not die.rerolled]
            print(json.dumps({"total": result.total, "faces": faces}))
        else:
            print(result.words())
