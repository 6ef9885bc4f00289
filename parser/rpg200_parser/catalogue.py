"""The whole path: source texts, entries, facts, editorial data, games."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rpg200_parser.editorial.files import Editorial
from rpg200_parser.editorial.games import make_games
from rpg200_parser.merge.pairing import pair_posts
from rpg200_parser.merge.versions import move_game, with_post
from rpg200_parser.model import Catalogue, Entry, Game
from rpg200_parser.sources.archive.posts import Archive, read_archive, with_unique_ids
from rpg200_parser.sources.book import read_book


def read_catalogue(
    book: Path,
    editorial: Editorial,
    *,
    entries: Path | None = None,
    archive: Path | None = None,
    only_archive: bool = False,
) -> Catalogue:
    """The book's games, then those that their authors published (`entries`), then the rest of the archive's.

    With `only_archive`, the others still lend their ids, pages and editorial data, but are left out.
    """
    posts = read_archive(archive) if archive else Archive()
    own = read_archive(entries) if entries else Archive()
    read = read_book(book, editorial)
    by_authors = [replace(entry, text_source="author", original_url=None) for entry in own.entries]
    games = merge_games([*read.entries, *by_authors], posts.entries, editorial)
    if only_archive:
        games = tuple(game for game in games if game.text_source == "archive")
    return Catalogue(games, read.credits, own.skipped + posts.skipped)


def merge_games(bundled: Sequence[Entry], posts: Sequence[Entry], editorial: Editorial) -> tuple[Game, ...]:
    """Editorial data quotes the bundled text, so a game that has some is made from that, and then moved."""
    pairs = pair_posts(bundled, posts)
    twins = {bundled[place].id: posts[post] for place, post in pairs.items()}
    paired = set(pairs.values())
    others = [post for place, post in enumerate(posts) if place not in paired]
    edited = twins.keys() & editorial.sections("games").keys() if twins else set()
    entries = [
        with_post(entry, twins[entry.id]) if entry.id in twins and entry.id not in edited else entry
        for entry in bundled
    ]
    games = make_games([*entries, *with_unique_ids(others, {entry.id for entry in bundled})], editorial)
    return tuple(move_game(game, twins[game.id]) if game.id in edited else game for game in games)
