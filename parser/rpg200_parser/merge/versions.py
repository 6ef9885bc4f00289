"""Gives a bundled entry, or the game made from it, the words of the archive's post."""

from dataclasses import replace
from typing import Any, TypeVar

from pyodide_games.setup import read_setup
from pyodide_games.tables import Row
from rpg200_parser.merge.alignment import Alignment
from rpg200_parser.model import Entry, Evidence, Game, Span

AnEntry = TypeVar("AnEntry", bound=Entry)


def with_post(entry: AnEntry, post: Entry) -> AnEntry:
    """The post, with the entry's id and its place in the book."""
    kept: dict[str, Any] = {
        "id": entry.id,
        "pages": entry.pages,
        "in_book": entry.in_book,
        "honour": post.honour or entry.honour,
        "judge_comments": post.judge_comments or entry.judge_comments,
    }
    return replace(entry, **(vars(post) | kept))


def move_game(game: Game, post: Entry) -> Game:
    """As `with_post`, and every table row and piece of evidence follows its words into the new text."""
    alignment = Alignment(game.rules, post.rules)
    tables = tuple(
        replace(table, rows=tuple(_moved_row(row, alignment) for row in table.rows)) for table in game.tables
    )
    return replace(
        with_post(game, post),
        tables=tables,
        evidence=tuple(_moved_evidence(item, alignment) for item in game.evidence),
        setup=read_setup(game.setup.source, tables) if tables else game.setup,
    )


def _moved_row(row: Row, alignment: Alignment) -> Row:
    """Where the post lacks the words, the row keeps the book's, to be rolled but not marked."""
    span = row.span and alignment.carry(Span(*row.span))
    return replace(row, span=span, text=_quote(span, alignment) or row.text)


def _moved_evidence(item: Evidence, alignment: Alignment) -> Evidence:
    if item.span is None:
        return item
    span = alignment.carry(item.span)
    return replace(item, span=span, quote=_quote(span, alignment))


def _quote(span: Span | None, alignment: Alignment) -> str:
    return " ".join(span.of(alignment.new).split()) if span else ""
