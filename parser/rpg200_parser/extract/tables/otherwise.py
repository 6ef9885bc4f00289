"""Tables of two rows, of which only the first has a label: "On a 5+, you land. Otherwise you sink."."""

import re
from collections.abc import Collection, Iterator

from pyodide_games.errors import PlayError
from pyodide_games.labels import make_row
from pyodide_games.tables import COIN, Table, possible_results
from rpg200_parser.extract.dice import NamedRoll
from rpg200_parser.extract.passage import Passage
from rpg200_parser.extract.tables.rows import checked_table, trimmed
from rpg200_parser.model import Span

_EITHER = re.compile(
    r"\b(?:on|if(?: you (?:roll|get|flip)| it(?:'s| is| lands(?: on)?)| the (?:result|roll) is)?)(?: an?)? "
    r"(?P<label>heads|tails|\d{1,2}(?:\+|-\d{1,2}| or (?:\d|more|higher|above|less|lower))?)[,:]? "
    r"(?P<first>(?!or |and |on )[a-z][^.;\n]{3,120}?)[.,;]\s{1,3}"
    r"(?:otherwise|if not|anything else(?:,? and)?)[,:]? (?P<second>[a-z][^.\n]{3,160}\.?)"
)
_SECOND_WORDS = frozenset({"otherwise", "not", "else"})
_NEAR = 120
# With a stat added, or in a pool, the other results are not just the die's other faces.
_NOT_PLAIN = re.compile(r"\+|\b(?:add\w*|plus|pool|each|any|highest)\b")


def otherwise_tables(rules: Passage, rolls: list[NamedRoll], materials: Collection[str]) -> Iterator[Table]:
    for match in () if _SECOND_WORDS.isdisjoint(rules.words) else _EITHER.finditer(rules.folded):
        tool = _tool(rules, match, rolls, materials)
        if tool and (others := _other_results(match["label"], tool)):
            first, second = (trimmed(rules.source, Span(*match.span(row))) for row in ("first", "second"))
            if table := checked_table(rules, tool, [(match["label"], first), (others, second)]):
                yield table


def _tool(rules: Passage, match: re.Match[str], rolls: list[NamedRoll], materials: Collection[str]) -> str:
    if match["label"].isalpha():
        return COIN if "coins" in materials else ""
    near = [roll for roll in rolls if 0 <= match.start() - roll.span.end < _NEAR]
    if not near or _NOT_PLAIN.search(rules.folded, near[-1].span.start, match.start()):
        return ""
    return str(near[-1].expression)


def _other_results(label: str, tool: str) -> str:
    try:
        named = make_row(label, "", tool).results
    except PlayError:
        return ""
    return ", ".join(str(result) for result in possible_results(tool) if result not in named)
