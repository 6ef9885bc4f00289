"""Outcome tables: what a roll, a flip or a card means in a game."""

from dataclasses import dataclass

Result = int | str


@dataclass(frozen=True)
class Row:
    """One outcome, and every result that selects it.

    Results are totals, `heads` or `tails`, or lower-case suits, ranks and cards. `span` places `text` in the
    game's rules. `or_more` and `or_less` mark a band that the author left open, such as "10+".
    """

    results: tuple[Result, ...]
    text: str
    span: tuple[int, int] | None = None
    or_more: bool = False
    or_less: bool = False


@dataclass(frozen=True)
class Table:
    """`tool` is dice notation, `coin`, `playing-cards` or `tarot`.

    `modifier` is the least and the most that the game adds to a roll. `name` tells a game's tables apart.
    """

    tool: str
    rows: tuple[Row, ...]
    name: str = ""
    modifier: tuple[int, int] = (0, 0)
