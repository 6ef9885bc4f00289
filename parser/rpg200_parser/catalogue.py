"""The whole path: source text, entries, facts, editorial data, games."""

from pathlib import Path

from rpg200_parser.editorial.files import Editorial
from rpg200_parser.editorial.games import make_games
from rpg200_parser.model import Catalogue
from rpg200_parser.sources.book import read_book


def read_catalogue(book: Path, editorial: Editorial) -> Catalogue:
    read = read_book(book, editorial)
    return Catalogue(make_games(read.entries, editorial), read.credits)
