"""Outcome tables, found by their shape. Whatever the engine can't check is left out."""

from collections.abc import Collection

from pyodide_games.tables import Table
from rpg200_parser.extract.dice import NamedRoll
from rpg200_parser.extract.passage import Passage
from rpg200_parser.extract.tables.either import either_tables
from rpg200_parser.extract.tables.named import named_tables
from rpg200_parser.extract.tables.numbered import numbered_tables
from rpg200_parser.extract.tables.otherwise import otherwise_tables
from rpg200_parser.extract.tables.single import single_tables
from rpg200_parser.extract.tables.trailing import trailing_tables
from rpg200_parser.extract.tables.unnumbered import unnumbered_tables
from rpg200_parser.model import Span

# These count only where no other table has the same words.
_LOOSER_SHAPES = (trailing_tables, otherwise_tables, either_tables, single_tables)


def find_tables(rules: Passage, rolls: list[NamedRoll], materials: Collection[str]) -> tuple[Table, ...]:
    """The game's tables, in the order of its text."""
    tables = list(named_tables(rules, rolls, materials))
    if rolls or "dice" in materials:
        tables += [*numbered_tables(rules, rolls), *unnumbered_tables(rules, rolls)]
    if rolls or "coins" in materials or "playing-cards" in materials:
        for table in (table for shape in _LOOSER_SHAPES for table in shape(rules, rolls, materials)):
            start, end = table_span(table)
            if all(span.end <= start or end <= span.start for span in map(table_span, tables)):
                tables.append(table)
    return tuple(sorted(tables, key=table_span))


def table_span(table: Table) -> Span:
    """From the first row's words to the last's."""
    spans = [row.span for row in table.rows if row.span]
    return Span(min(spans)[0], max(spans)[1])
