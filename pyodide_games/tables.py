"""Outcome tables: what a roll, a flip or a card means in a game."""

from dataclasses import dataclass, replace

from pyodide_games.cards import (
    BLACK_SUITS,
    CARDS,
    CARDS_BY_TOOL,
    MAJORS,
    RANKS,
    RED_SUITS,
    TAROT_RANKS,
    TAROT_SUITS,
    Card,
)
from pyodide_games.errors import NotationError, PlayError
from pyodide_games.notation import parse
from pyodide_games.weights import possible_totals

Result = int | str

COIN = "coin"
COIN_SIDES = ("heads", "tails")
# A row of a coin table may also list numbers of heads, which run as these dice do.
HEADS_COUNTED = "d21-1"

_MAJOR_RESULTS = frozenset(card.results[0] for card in MAJORS)
_GROUP_LABELS = {
    frozenset(RED_SUITS): "Red",
    frozenset(BLACK_SUITS): "Black",
    frozenset(RANKS[10:]): "Face cards",
    frozenset(TAROT_RANKS[10:]): "Court cards",
    frozenset(TAROT_SUITS): "Minor arcana",
    _MAJOR_RESULTS: "Major arcana",
}
_CARD_NAMES = {card.results[0]: card.name for card in CARDS.values()}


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

    def matches(self, result: Result) -> bool:
        if result in self.results:
            return True
        if isinstance(result, str) or not (self.or_more or self.or_less) or not (totals := _totals(self)):
            return False
        return (self.or_more and result > totals[-1]) or (self.or_less and result < totals[0])


@dataclass(frozen=True)
class Table:
    """`tool` is dice notation, `coin`, `playing-cards` or `tarot`.

    `modifier` is the least and the most that the game adds to a roll. `name` tells a game's tables apart.
    """

    tool: str
    rows: tuple[Row, ...]
    name: str = ""
    modifier: tuple[int, int] = (0, 0)


def without_named_arcana(rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """Narrows a row for all the major arcana to those that no other row names."""
    named = {result for row in rows if set(row.results) != _MAJOR_RESULTS for result in row.results}
    return tuple(
        replace(row, results=tuple(result for result in row.results if result not in named))
        if set(row.results) == _MAJOR_RESULTS
        else row
        for row in rows
    )


def find_row(table: Table, outcome: Result | Card) -> Row | None:
    """The row that a total, a coin's side or a card selects, if any.

    A row that names the card beats one for its rank, which beats one for its suit.
    """
    results = outcome.results if isinstance(outcome, Card) else (outcome,)
    return next((row for result in results for row in table.rows if row.matches(result)), None)


def possible_results(tool: str, modifier: tuple[int, int] = (0, 0)) -> list[Result]:
    """Every result that a row of a table with this tool may list."""
    if modifier[0] > modifier[1]:
        raise PlayError(f"A modifier is the least and then the most that is added, not {list(modifier)}.")
    if tool == COIN or tool in CARDS_BY_TOOL:
        if any(modifier):
            raise PlayError(f"Only dice take a modifier, not {tool}.")
        if tool == COIN:
            return list(COIN_SIDES)
        return list(dict.fromkeys(result for card in CARDS_BY_TOOL[tool] for result in card.results))
    try:
        return list(possible_totals(parse(tool), modifier))
    except NotationError as error:
        raise PlayError(f"The tool {tool!r} is not coin, playing-cards, tarot or dice: {error}") from error


def describe_tool(tool: str, modifier: tuple[int, int]) -> str:
    """The tool as an error message names it."""
    return f"{tool} with a modifier of {modifier[0]:+} to {modifier[1]:+}" if any(modifier) else tool


def check_table(table: Table) -> None:
    """Raises PlayError if rows overlap, or a row lists what can't come up. Gaps are allowed."""
    possible = set(possible_results(table.tool, table.modifier))
    if table.tool == COIN:
        possible.update(possible_results(HEADS_COUNTED))
    if not table.rows:
        raise PlayError("The table has no rows.")
    for number, row in enumerate(table.rows, 1):
        if not row.results:
            raise PlayError(f"Row {number} has no results.")
        for result in row.results:
            if result not in possible:
                tool = describe_tool(table.tool, table.modifier)
                raise PlayError(f"Row {number} lists {result!r}, which {tool} can't give.")
        if len(set(row.results)) < len(row.results):
            raise PlayError(f"Row {number} lists a result twice.")
        if (row.or_more or row.or_less) and not _totals(row):
            raise PlayError(f"Row {number} is open-ended, which only a row of totals can be.")
    _check_overlaps(table)
    if cards := CARDS_BY_TOOL.get(table.tool):
        selected = {find_row(table, card) for card in cards}
        for row in table.rows:
            if row not in selected:
                raise PlayError(
                    f"No card selects the row {row_label(row)}: more specific rows take them all."
                )


def _check_overlaps(table: Table) -> None:
    for number, row in enumerate(table.rows):
        for other in table.rows[:number]:
            shared = [*filter(other.matches, row.results), *filter(row.matches, other.results)]
            if shared:
                raise PlayError(f"The rows {row_label(other)} and {row_label(row)} overlap at {shared[0]}.")


def _totals(row: Row) -> list[int]:
    return sorted(result for result in row.results if isinstance(result, int))


def row_label(row: Row) -> str:
    """What selects the row, for display: "7–9", "10+", "6 or less", "1, 3, 5", "Hearts", "Ace–5"."""
    if totals := _totals(row):
        return _totals_label(row, totals)
    if group := _GROUP_LABELS.get(frozenset(map(str, row.results))):
        return group
    if _MAJOR_RESULTS.issuperset(row.results) and len(row.results) > len(MAJORS) * 2 // 3:
        return "Other major arcana"
    for ranks in (RANKS, TAROT_RANKS):
        if all(result in ranks for result in row.results):
            runs = _runs(sorted(ranks.index(str(result)) for result in row.results))
            return ", ".join("–".join(ranks[end].title() for end in dict.fromkeys(run)) for run in runs)
    return ", ".join(_CARD_NAMES.get(name, name.title()) for name in map(str, row.results))


def _totals_label(row: Row, totals: list[int]) -> str:
    runs = _runs(totals)
    labels = [_band(low, high) for low, high in runs]
    if row.or_less and row.or_more and len(runs) == 1:
        return "Any"
    if row.or_less:
        labels[0] = f"{_band(runs[0][1], runs[0][1])} or less"
    if row.or_more:
        labels[-1] = f"{_band(runs[-1][0], runs[-1][0])}+"
    return ", ".join(labels)


def _band(low: int, high: int) -> str:
    band = str(low) if low == high else f"{low} to {high}" if low < 0 else f"{low}–{high}"
    return band.replace("-", "−")


def _runs(numbers: list[int]) -> list[tuple[int, int]]:
    """The first and last of each unbroken run in sorted `numbers`."""
    members = set(numbers)
    firsts = [number for number in numbers if number - 1 not in members]
    lasts = [number for number in numbers if number + 1 not in members]
    return list(zip(firsts, lasts, strict=False))
