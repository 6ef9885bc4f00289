"""How often the parser alone agrees with the catalogue as its editorial files correct it.

    python -m benchmarks.facts [--misses]

The rules were written with these games in view, so expect less on another year's. Where an editorial file
says nothing of a fact, the parser's stands and counts as agreement.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator

from pyodide_games.tables import Table
from rpg200.sources import load_catalogue
from rpg200_parser.extract import extract_facts
from rpg200_parser.model import Facts

_SHARED_LETTERS = 12


def count(facts: Facts) -> tuple[int, int | None] | None:
    players = facts.players
    return (players.min, players.max) if players and players.basis != "estimated" else None


def is_among(table: Table, others: tuple[Table, ...]) -> bool:
    """Whether one of `others` has the same tool, and says what two thirds of the rows say."""
    return any(
        table.tool == other.tool and 3 * shared_rows(table, other) >= 2 * len(table.rows) for other in others
    )


def shared_rows(table: Table, other: Table) -> int:
    return sum(
        any(
            set(row.results) & set(twin.results)
            and (row.text[:_SHARED_LETTERS] in twin.text or twin.text[:_SHARED_LETTERS] in row.text)
            for twin in other.rows
        )
        for row in table.rows
    )


def checks(wanted: Facts, found: Facts) -> Iterator[tuple[str, bool]]:
    yield "players" if count(wanted) else "players not given", count(wanted) == count(found)
    if wanted.gm is not None:
        yield "gm", wanted.gm is found.gm
    if wanted.dice or found.dice:
        yield "dice", wanted.dice == found.dice
    for fact in ("materials", "tags"):
        yield from ((f"{fact} recall", each in getattr(found, fact)) for each in getattr(wanted, fact))
        yield from ((f"{fact} precision", each in getattr(wanted, fact)) for each in getattr(found, fact))
    yield "games with a tag", bool(found.tags)
    yield from (("tables recall", is_among(table, found.tables)) for table in wanted.tables)
    yield from (("tables precision", is_among(table, wanted.tables)) for table in found.tables)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the games that differ")
    args = parser.parse_args()
    results: dict[str, list[tuple[str, bool]]] = defaultdict(list)
    # A game without a pitch has not been read by an editor.
    for game in (game for game in load_catalogue().games if game.pitch):
        for measure, holds in checks(game, extract_facts(game)):
            results[measure].append((game.id, holds))
    for measure, rows in sorted(results.items()):
        held = sum(holds for _, holds in rows)
        print(f"{measure:20} {held:4}/{len(rows):<4} {held / len(rows):6.1%}")
        if args.misses:
            print("   ", *dict.fromkeys(game_id for game_id, holds in rows if not holds))


if __name__ == "__main__":
    main()
