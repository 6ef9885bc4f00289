"""What gives a result that a sentence names: the coin, the deck, or the roll just before it."""

import re
from collections.abc import Collection

from pyodide_games.tables import COIN
from rpg200_parser.extract.dice import NamedRoll
from rpg200_parser.extract.passage import Passage

RESULT = (
    r"heads|tails|red|black|odds?|evens?|[<>]=? ?\d{1,2}"
    r"|\d{1,2}(?:\+|-\d{1,2}| or (?:\d|more|higher|above|less|lower))?"
)
_NEAR = 120
# With a stat added, or in a pool, a result is not just one of the die's faces.
_NOT_PLAIN = re.compile(r"\+|\b(?:add\w*|plus|pool|each|any|highest)\b")


def tool_for(
    result: str, position: int, rules: Passage, rolls: list[NamedRoll], materials: Collection[str]
) -> str:
    """Empty where the game has no such tool, or no plain roll comes shortly before `position`."""
    if result in ("heads", "tails"):
        return COIN if "coins" in materials else ""
    if result in ("red", "black"):
        return "playing-cards" if "playing-cards" in materials else ""
    near = [roll for roll in rolls if 0 <= position - roll.span.end < _NEAR]
    if not near or _NOT_PLAIN.search(rules.folded, near[-1].span.start, position):
        return ""
    return str(near[-1].expression)
