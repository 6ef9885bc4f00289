"""Tables of one row, where only one result of a throw means anything: "Flip a coin. On heads, it rains."."""

import re
from collections.abc import Collection, Iterator

from pyodide_games.tables import Table
from rpg200_parser.extract.dice import NamedRoll
from rpg200_parser.extract.passage import Passage
from rpg200_parser.extract.tables.rows import checked_table, trimmed
from rpg200_parser.extract.tables.tools import RESULT, tool_for
from rpg200_parser.model import Span

_ONE_RESULT = re.compile(
    r"(?:(?<=[.;:,] )|(?<=\n))(?:(?:on|if (?:you (?:roll|get|flip)|it(?:'s| is| lands(?: on)?)"
    r"|the (?:result|roll|coin|card) is))(?: an?)? |(?=heads|tails|red means|black means))"
    rf"(?P<label>{RESULT})(?:[,:]| =| means)? "
    rf"(?P<outcome>(?!(?:or|and|on|to|of|up|is|are|cards?)\b)[a-z][^.;\n]{{5,160}}\.?)"
)
_THROW = re.compile(r"\b(?:rolls?|flips?|toss(?:es)?|draws?)\b")
_THROW_WITHIN = 70
# Another result nearby means that there are more rows, in a shape that is not known.
_ANOTHER_RESULT = re.compile(
    r"\b(?:heads|tails|red|black|odds?|evens?|otherwise|else|on an? \d|rolls? an? \d)\b"
    r"|\d ?[-:+=]|\broll again"
)
_ALONE_WITHIN = 120
# A number to beat is seldom rolled for with the bare dice.
_THRESHOLD = re.compile(r"[+<>]| or [a-z]")


def single_tables(rules: Passage, rolls: list[NamedRoll], materials: Collection[str]) -> Iterator[Table]:
    text = rules.folded
    for match in _ONE_RESULT.finditer(text):
        lead_in = text[max(0, match.start() - _THROW_WITHIN) : match.start()]
        after = text[match.end() : match.end() + _ALONE_WITHIN]
        if not _THROW.search(lead_in) or _ANOTHER_RESULT.search(f"{lead_in} {match['outcome']} {after}"):
            continue
        if _THRESHOLD.search(match["label"]):
            continue
        tool = tool_for(match["label"], match.start(), rules, rolls, materials)
        row = match["label"], trimmed(rules.source, Span(*match.span("outcome")))
        if tool and (table := checked_table(rules, tool, [row])):
            yield table
