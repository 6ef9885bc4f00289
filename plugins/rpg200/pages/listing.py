"""What a list says of a game, under its title."""

import re
from collections import Counter
from collections.abc import Sequence
from textwrap import shorten

from markupsafe import Markup, escape

from rpg200.pages.glance import brief_glance, sent_as
from rpg200_parser.model import Game
from rpg200_parser.text import letters

_OPENING_LENGTH = 120
_USUAL_SHARE = 0.9
# Signs that stand alone, as in a drawing; but not an ampersand, a dash or an ellipsis.
_ORNAMENT = re.compile(r"(?<!\S)(?!(?:[.…]+|--)(?!\S))(?:(?:[^\w\s]|_){2,}|[|\\_])(?!\S)")


def blurb(game: Game) -> str:
    """The pitch or, for a game that has none, its opening words in quotation marks."""
    if game.pitch:
        return game.pitch
    if sent_as(game) == "link":
        return ""
    blocks = [block for block in game.blocks if block.kind == "paragraph"]
    lines = [line.span.of(game.rules) for block in blocks for line in block.lines] or game.rules.splitlines()
    if lines and letters(lines[0]) == letters(game.title):
        del lines[0]
    text = _ORNAMENT.sub("", " ".join(lines))[: 4 * _OPENING_LENGTH]
    opening = shorten(text, _OPENING_LENGTH, placeholder="…", break_on_hyphens=False)
    opening = re.sub(r"[\s.,;:]+…$", "…", opening.lstrip('"“'))
    return f"“{opening}”" if opening.strip("…") else ""


def telling_years(games: Sequence[Game]) -> set[int]:
    """The years worth showing: not one that nearly every game has."""
    counts = Counter(game.year for game in games)
    return {year for year, count in counts.items() if count <= _USUAL_SHARE * len(games)}


def credit(game: Game, *, with_year: bool) -> str:
    year = f", {game.year}" if with_year else ""
    return game.byline + year + (" (supplement)" if game.kind == "supplement" else "")


def listing(game: Game, *, with_year: bool) -> Markup:
    """Built here and not in a template, because each game is in a dozen lists and this can be kept."""
    by = escape(credit(game, with_year=with_year))
    facts = "".join(f'<span data-icon="{icon}">{escape(text)}</span> ' for icon, text in brief_glance(game))
    return Markup(f'<p class="by">{by}</p><p>{escape(blurb(game))}</p><p class="facts">{facts}</p>')
