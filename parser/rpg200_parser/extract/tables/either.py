"""Tables of two rows whose labels follow them in brackets: "you are innocent (heads) or guilty (tails)"."""

import re
from collections.abc import Collection, Iterator

from pyodide_games.tables import Table
from rpg200_parser.extract.dice import NamedRoll
from rpg200_parser.extract.passage import Passage
from rpg200_parser.extract.tables.rows import checked_table
from rpg200_parser.extract.tables.tools import RESULT, tool_for
from rpg200_parser.model import Span

_ALTERNATIVES = re.compile(
    rf" \((?P<first>{RESULT})\),? or (?:an? )?(?P<outcome>[a-z'-]+(?: [a-z'-]+){{0,2}})"
    rf" \((?P<second>{RESULT})\)"
)
_LONGEST_OUTCOME = 60


def either_tables(rules: Passage, rolls: list[NamedRoll], materials: Collection[str]) -> Iterator[Table]:
    for match in _ALTERNATIVES.finditer(rules.folded):
        # Nothing marks where the first outcome starts, so it is taken to have as many words as the second.
        words = re.compile(rf"\b[a-z'-]+(?: [a-z'-]+){{{match['outcome'].count(' ')}}}$")
        first = words.search(rules.folded, max(0, match.start() - _LONGEST_OUTCOME), match.start())
        tool = tool_for(match["first"], match.start(), rules, rolls, materials)
        if first and tool:
            rows = [(match["first"], Span(*first.span())), (match["second"], Span(*match.span("outcome")))]
            if table := checked_table(rules, tool, rows):
                yield table
