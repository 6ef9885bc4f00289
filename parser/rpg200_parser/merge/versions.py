"""Gives a bundled entry, or the game made from it, the words of the archive's post."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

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
    moved = {name: _moved(getattr(game, name), alignment) for name in ("tables", "evidence", "setup")}
    return replace(with_post(game, post), **moved)


def _moved(value: Any, alignment: Alignment) -> Any:
    """`value`, with the rows and evidence at any depth in it moved."""
    if isinstance(value, Row | Evidence):
        return _moved_quotation(value, alignment)
    if type(value) in (tuple, list):
        return type(value)(_moved(member, alignment) for member in value)
    if isinstance(value, dict):
        return {key: _moved(member, alignment) for key, member in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        return replace(
            value, **{f.name: _moved(getattr(value, f.name), alignment) for f in fields(value) if f.init}
        )
    return value


def _moved_quotation(item: Row | Evidence, alignment: Alignment) -> Row | Evidence:
    """Where the post lacks the words, a row keeps the book's so that it can be rolled, and marks nothing."""
    if item.span is None:
        return item
    span = alignment.carry(Span(*item.span))
    quote = " ".join(span.of(alignment.new).split()) if span else ""
    if isinstance(item, Row):
        return replace(item, span=span, text=quote or item.text)
    return replace(item, span=span, quote=quote)
