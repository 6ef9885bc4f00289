"""Joins entries, the parser's facts and the editorial `games` files into games."""

from collections.abc import Sequence

from rpg200_parser.editorial.files import Editorial
from rpg200_parser.extract import extract_facts
from rpg200_parser.model import Entry, Game


def make_games(entries: Sequence[Entry], editorial: Editorial) -> tuple[Game, ...]:
    return tuple(Game(**vars(entry), **vars(extract_facts(entry))) for entry in entries)
