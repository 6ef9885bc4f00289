"""Turns a row's written label, such as "7-9" or "face cards", into the results that select it."""

import re

from pyodide_games.cards import (
    BLACK_SUITS,
    CARDS_BY_TOOL,
    MAJORS,
    RANKS,
    RED_SUITS,
    SUITS,
    TAROT_RANKS,
    TAROT_SUITS,
)
from pyodide_games.errors import PlayError
from pyodide_games.notation import DASHES
from pyodide_games.tables import COIN, HEADS_COUNTED, Result, Row, describe_tool, possible_results

_PLAIN = str.maketrans({**dict.fromkeys(DASHES, "-"), "≥": ">=", "≤": "<=", "\ufe0f": "", "\ufe0e": ""})
_MORE = "more|higher|above|greater|over|better|up"
_LESS = "less|lower|below|fewer|under|worse"
_BETWEEN_PARTS = re.compile(
    rf" ?(?:,(?: (?:or|and)\b)?|[/&]|\b(?:or|and)\b(?! (?:{_MORE}|{_LESS})$|"
    rf" (?:{_MORE}|{_LESS})\b(?! than| -?\d))) ?"
)
_TO = r" ?(?:-|\bto\b|\bthrough\b|\.\.) ?"
_N = r"([+-]?\d{1,9})"
_BAND = re.compile(rf"{_N}(?:{_TO}{_N})?")
# Each with the distance from the number written to the first total that counts.
_OPEN_ABOVE = {
    rf"{_N}(?:{_TO}[+-]?\d+)? ?\+": 0,
    rf"{_N} (?:or|and) (?:{_MORE})": 0,
    rf"(?:>=|at least) ?{_N}": 0,
    rf"(?:>|over|above|(?:more|higher|greater) than) ?{_N}": 1,
}
_OPEN_BELOW = {
    rf"{_N} ?-": 0,
    rf"{_N} (?:or|and) (?:{_LESS})": 0,
    rf"(?:<=|at most|up to) ?{_N}": 0,
    rf"(?:<|under|below|(?:less|lower|fewer) than) ?{_N}": -1,
}

_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANK_NAMES = {
    **dict(zip(_NUMBER_WORDS, RANKS, strict=False)),
    **{"1": "ace", "a": "ace", "deuce": "2", "sixes": "6", "j": "jack", "q": "queen", "k": "king"},
}
_OTHER_NAMES = {
    "playing-cards": {
        **_RANK_NAMES,
        **dict(zip("♠♥♦♣♤♡♢♧", SUITS * 2, strict=True)),
        "knave": "jack",
    },
    "tarot": {
        **_RANK_NAMES,
        **dict.fromkeys(("coins", "disks", "discs"), "pentacles"),
        **dict.fromkeys(("staves", "staffs", "rods", "batons"), "wands"),
        **dict.fromkeys(("chalices", "goblets"), "cups"),
        "blades": "swords",
        "knave": "page",
        "judgment": "judgement",
        "wheel": "wheel of fortune",
        "priestess": "high priestess",
        "magus": "magician",
        "pope": "hierophant",
        "fortitude": "strength",
    },
    COIN: {"h": "heads", "t": "tails"},
}
_PIP_GROUPS = {
    **dict.fromkeys(("number", "numbered"), RANKS[1:10]),
    "even": RANKS[1:10:2],
    "odd": RANKS[0:10:2],
}
_COURT = ("face", "court", "picture", "royal")
_GROUPS: dict[str, dict[str, tuple[str, ...]]] = {
    "playing-cards": {
        **_PIP_GROUPS,
        **dict.fromkeys(_COURT, RANKS[10:]),
        "red": RED_SUITS,
        "black": BLACK_SUITS,
    },
    "tarot": {
        **_PIP_GROUPS,
        **dict.fromkeys(_COURT, TAROT_RANKS[10:]),
        **dict.fromkeys(("major", "major arcana", "trump"), tuple(card.results[0] for card in MAJORS)),
        **dict.fromkeys(("minor", "minor arcana"), TAROT_SUITS),
    },
    COIN: {},
}


def make_row(
    label: str, text: str, tool: str, modifier: tuple[int, int] = (0, 0), span: tuple[int, int] | None = None
) -> Row:
    """The row that `label` names on a table with this tool and modifier.

    Raises PlayError if the label can't be read, or names what the tool can't give.
    """
    if tool == COIN and (counted := re.fullmatch(r"(\d.*) heads?", label.strip().lower())):
        return make_row(counted[1], text, HEADS_COUNTED, span=span)
    possible = possible_results(tool, modifier)
    plain = " ".join(label.lower().translate(_PLAIN).split())
    results: list[Result] = []
    or_more = or_less = False
    for part in _BETWEEN_PARTS.split(plain):
        if tool in _GROUPS:
            found: list[Result] = list(_named(part, tool, possible))
        else:
            totals, above, below = _totals(part, [total for total in possible if isinstance(total, int)])
            found, or_more, or_less = list(totals), or_more or above, or_less or below
        if not found:
            raise PlayError(
                f"The label {label!r} is not a result of {describe_tool(tool, modifier)}. "
                f"{_hint(tool, possible)}"
            )
        results += found
    unique = list(dict.fromkeys(results))
    return Row(tuple(unique if tool in _GROUPS else sorted(unique)), text, span, or_more, or_less)


def _hint(tool: str, possible: list[Result]) -> str:
    hints = {
        COIN: "Write heads or tails, or a number of heads like 0 heads or 2+ heads.",
        "playing-cards": "Write it like hearts, red, king, ace-5, face cards or queen of spades.",
        "tarot": "Write it like cups, knight, the devil, major arcana or ace of swords.",
    }
    return hints.get(tool) or (
        f"Totals run from {possible[0]} to {possible[-1]}; write them like 4, 7-9, 10+, 6- or even."
    )


def _totals(part: str, possible: list[int]) -> tuple[list[int], bool, bool]:
    """The totals that `part` names, if any, and whether they are open above and below."""
    part = re.sub(r" (?:success(?:es)?|hits?)\b", "", part)
    if part in ("even", "evens", "odd", "odds"):
        return [total for total in possible if total % 2 == part.startswith("odd")], False, False
    for pattern, step in _OPEN_ABOVE.items():
        if match := re.fullmatch(pattern, part):
            return [total for total in possible if total >= int(match[1]) + step], True, False
    for pattern, step in _OPEN_BELOW.items():
        if match := re.fullmatch(pattern, part):
            return [total for total in possible if total <= int(match[1]) + step], False, True
    if match := _BAND.fullmatch(part):
        # Percentile dice show 100 as 00.
        low, high = (100 if end == "00" else int(end) for end in (match[1], match[2] or match[1]))
        # Authors start the first band at 0 or 1 whatever the dice ("1-6" on 2d6). Any other excess is a
        # sign of the wrong dice.
        if high <= possible[-1] and (low >= possible[0] or low in (0, 1)):
            return [total for total in possible if low <= total <= high], False, False
    return [], False, False


def _named(part: str, tool: str, possible: list[Result]) -> tuple[str, ...]:
    """The coin's side, suits, ranks or cards that `part` names, if any."""
    part = re.sub(r"^(?:the|an?|any) (?!to |-)| (?:cards?|suits?)$", "", part)
    for name in (part, part.removesuffix("s"), f"{part}s"):
        if name in _GROUPS[tool]:
            return _GROUPS[tool][name]
        if (name := _OTHER_NAMES[tool].get(name, name)) in possible:
            return (name,)
    if tool == COIN:
        return ()
    return _rank_run(part, tool, possible) or _cards(part, tool, possible)


def _rank_run(part: str, tool: str, possible: list[Result]) -> tuple[str, ...]:
    """Such as "ace-5" or "10-ace": the ace is low at the start of a run, and high at its end."""
    ranks = TAROT_RANKS if tool == "tarot" else RANKS
    ends = re.split(_TO, part)
    if len(ends) != 2:
        return ()
    first, last = (_named(end, tool, possible) for end in ends)
    if not (len(first) == len(last) == 1 and first[0] in ranks and last[0] in ranks):
        return ()
    start = ranks.index(first[0])
    if last == ("ace",) and start:
        return (*ranks[start:], "ace")
    return ranks[start : ranks.index(last[0]) + 1]


def _cards(part: str, tool: str, possible: list[Result]) -> tuple[str, ...]:
    """The cards with both a rank and a suit: "queen of hearts", "2-5 of cups", "red face cards"."""
    if match := re.fullmatch(r"(.+?) of (\S+)", part):
        rank_words, suit_words = match.groups()
    elif match := re.fullmatch(r"(red|black) (?!red|black)(.+)", part):
        suit_words, rank_words = match.groups()
    else:
        return ()
    ranks, suits = _named(rank_words, tool, possible), _named(suit_words, tool, possible)
    return tuple(card.results[0] for card in CARDS_BY_TOOL[tool] if card.rank in ranks and card.suit in suits)
