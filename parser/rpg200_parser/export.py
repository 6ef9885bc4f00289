"""The catalogue as JSON. Fields may be added, but never changed or removed."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from pyodide_games.tables import Table
from rpg200_parser.model import Game

FORMAT = 1


def _table(table: Table) -> dict[str, Any]:
    rows = [{"results": list(row.results), "text": row.text} for row in table.rows]
    return {"tool": table.tool, "name": table.name, "rows": rows}


def game_record(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "year": game.year,
        "title": game.title,
        "authors": [{"name": author.name, "url": author.url} for author in game.authors],
        "honour": game.honour,
        "pages": game.pages and list(game.pages),
        "rules": game.rules,
        "comments": game.comments,
        "players": game.players and asdict(game.players),
        "gm": game.gm,
        "materials": list(game.materials),
        "dice": list(game.dice),
        "tags": list(game.tags),
        "tables": [_table(table) for table in game.tables],
    }


def export_json(games: Iterable[Game]) -> str:
    """One game to a line, so that the file can be read, searched and compared."""
    lines = ",\n".join(json.dumps(game_record(game), ensure_ascii=False) for game in games)
    return f'{{"format": {FORMAT}, "games": [\n{lines}\n]}}\n'
