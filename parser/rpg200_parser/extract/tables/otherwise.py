"""Tables of two rows, of which only the first has a label: "On a 5+, you land. Otherwise you sink."."""

import re
from collections.abc import Collection, Iterator

from pyodide_games.errors import PlayError
from pyodide_games.labels import make_row
from pyodide_games.tables import Table, possible_results
from rpg200_parser.extract.dice import NamedRoll
from rpg200_parser.extract.passage import Passage
from rpg200_parser.extract.tables.rows import checked_table, trimmed
from rpg200_parser.extract.tables.tools import RESULT, tool_for
from rpg200_parser.model import Span

_EITHER = re.compile(
    r"(?:\b(?:on|if(?: you (?:roll|get|flip)| it(?:'s| is| lands(?: on)?)"
    r"| the (?:result|roll|card) is)?)(?: an?)? "
    rf"|(?<=\n)(?=[<>]|\d+\+))(?P<label>{RESULT})[,:]? "
    r"(?P<first>(?!or |and |on )[a-z+-][^.;\n]{3,120}?)(?:[.,;]\s{1,3}|\n)"
    r"(?:otherwise|if not|anything else(?:,? and)?|else)[,:]? (?P<second>[a-z+-][^.\n]{3,160}\.?)"
)
_SECOND_WORDS = frozenset({"otherwise", "not", "else"})


def otherwise_tables(rules: Passage, rolls: list[NamedRoll], materials: Collection[str]) -> Iterator[Table]:
    for match in () if _SECOND_WORDS.isdisjoint(rules.words) else _EITHER.finditer(rules.folded):
        tool = tool_for(match["label"], match.start(), rules, rolls, materials)
        if tool and (others := _other_results(match["label"], tool)):
            first, second = (trimmed(rules.source, Span(*match.span(row))) for row in ("first", "second"))
            if table := checked_table(rules, tool, [(match["label"], first), (others, second)]):
                yield table


def _other_results(label: str, tool: str) -> str:
    try:
        named = make_row(label, "", tool).results
    except PlayError:
        return ""
    return ", ".join(str(result) for result in possible_results(tool) if result not in named)
