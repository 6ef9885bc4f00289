"""Tables whose lines give the outcome first: "Fail: 1-3", "Love: Hearts"."""

import re
from collections.abc import Collection, Iterator

from pyodide_games.tables import Table, possible_results
from rpg200_parser.extract.dice import NamedRoll
from rpg200_parser.extract.passage import Passage
from rpg200_parser.extract.tables.rows import checked_table, table_name, trimmed
from rpg200_parser.model import Span

_LINE = re.compile(
    r"^[ \t•-]{0,4}(?P<outcome>[a-z][a-z ,/'!]{1,40}?) ?(?::|=| -) {0,9}"
    r"(?P<label>\d{1,2}(?: ?- ?\d{1,2}|\+)?|(?:heart|diamond|club|spade)s?)\W{0,3}$",
    re.MULTILINE,
)
# "Success (9+): you get away." The row is what follows the colon.
_NAMED_BAND = re.compile(
    r"^[ \t•-]{0,4}[a-z][a-z ,]{2,24} \((?P<label>\d{1,2}(?: ?- ?\d{1,2}|\+|-| or [a-z]+)?)\) ?(?::|=| -) "
    r"(?P<outcome>[^\n]{3,200})$",
    re.MULTILINE,
)
_SUITS = 4


def trailing_tables(rules: Passage, rolls: list[NamedRoll], materials: Collection[str]) -> Iterator[Table]:
    for lines in (*_runs(_LINE, rules.folded), *_runs(_NAMED_BAND, rules.folded)):
        start = lines[0].start()
        rows = [(line["label"], trimmed(rules.source, Span(*line.span("outcome")))) for line in lines]
        earlier = [roll for roll in rolls if roll.span.start < start]
        if len(rows) == _SUITS and "playing-cards" in materials and all(label.isalpha() for label, _ in rows):
            if table := checked_table(rules, "playing-cards", rows, table_name(rules, start)):
                yield table
        # Stats and prices are set out like this too, but have no bands and leave results out.
        elif earlier and any("-" in label for label, _ in rows):
            table = checked_table(rules, str(earlier[-1].expression), rows, table_name(rules, start))
            if table and sum(len(row.results) for row in table.rows) == len(possible_results(table.tool)):
                yield table


def _runs(shape: re.Pattern[str], text: str) -> list[list[re.Match[str]]]:
    runs: list[list[re.Match[str]]] = []
    for line in shape.finditer(text):
        if runs and not text[runs[-1][-1].end() : line.start()].strip():
            runs[-1].append(line)
        else:
            runs.append([line])
    return [run for run in runs if len(run) > 1]
