"""The dice that a game names, in notation or in prose, and whether it rolls any."""

import re
from dataclasses import dataclass

from pyodide_games.expression import TENS_AND_UNITS, Dice, Expression, Term
from pyodide_games.prose import find_dice
from rpg200_parser.extract.materials import is_required
from rpg200_parser.extract.numbers import NUMBER, number
from rpg200_parser.extract.passage import Cue, Hit, Passage, all_hits
from rpg200_parser.model import Die, Evidence, Span

POLYHEDRAL = (4, 6, 8, 10, 12, 20)
_REAL_SIDES = frozenset({2, 3, *POLYHEDRAL, 30, 100})

_NOTATION_HINT = re.compile(r"d[\d%]|\ddf")
_SIDED = re.compile(
    rf"\b(?:(?P<count>{NUMBER}) (?:[a-z]+ )?)?(?P<sides>{NUMBER})(?:-? (?:and|or) (?:an? "
    rf"|one )?(?P<also>{NUMBER}))?"
    r"[ -]{0,2}(?:sided?|siders?|faced)\b(?! of| coin| card| paper| sheet| token)"
)
_UNNAMED = re.compile(
    rf"\b(?:roll|throw|toss|cast)(?:s|ing)? (?:(?P<count>{NUMBER})|an?|the|your"
    r"|their) (?:[a-z]+ )?di(?:ce|e)\b"
)
_PERCENTILE = re.compile(r"(?<=\broll )percentile(?: dice)?")
_BY_NAME: tuple[tuple[Cue, tuple[Die, ...]], ...] = (
    # "Fate die" is as often a name for an ordinary one.
    (Cue("fate fudge", r"\bfudge(?:/fate)? di(?:ce|e)\b|\b(?:four|4|set of) fate dice"), ("F",)),
    (Cue("percentile percentage", r"\bpercentile|\broll percentage"), (100,)),
)
_FULL_RANGE = Cue("20", r"\bd4 ?(?:-|to|through) ?d20\b")
# A set's dice are implied only where the game names none of them.
_SET = Cue(
    "polyhedral set",
    r"\bpolyhedral|\b(?:7|seven)[ -]di(?:ce|e) set|\bset of (?:rpg|7|seven|gaming) dice|\brpg dice set",
)

_ROLLED = (
    Cue("dice", unless=r"\b(?:no|without|instead of) (?:\w+ )?dice\b|\bdice app|\bdice-?less"),
    # "Die" the verb follows no article.
    Cue(
        "die", r"\b(?:a|the|each|that|sided|per|your|their|extra|another|\+?1) die\b|\bdie (?:roll|size|type)"
    ),
    Cue(
        "roll rolls rolled rolling reroll",
        r"(?<!\bthey )(?<!\byour )\b(?:re-?)?roll(?:s|ed"
        r"|ing)?\b(?! (?:up|out|around|down|in|into|by|away|along|call|play\w*|with (?:it|the punches)"
        r"|of \D|(?:your|their) eyes"
        r"|credits|the (?:credits|ball))\b)",
        unless=r"\brock\W+(?:and|n|&)\W+roll|\b(?:credits|cameras?|thunder|heads|tears|waves|fog|barrel"
        r"|drum)\W(?:\w+ )?roll|\brolling (?:hills|pin|boulder|stone)",
    ),
)
# A plain die shows six sides by its results.
_SIX = Cue(
    "6 six sixes",
    r"\b(?:[1-5] ?(?:-|to|or|and|,|/) ?6|(?:on|rolls?|rolled|is|it's|of) an? (?:6|six)|five or six|6'?s"
    r"|sixes)\b"
    r"|^\W*6 ?[.:=)-]",
    unless=r"\b6 (?:players|people)",
)
_ABOVE_SIX = Cue(
    "7 8 9 10 12", r"\b(?:7|8|9|10|12) ?(?:\+|-\d|[.:=)] \w)|\b\d ?- ?(?:7|8|9|10|12)\b(?! players)"
)
_TWO_DICE_BANDS = Cue("7", r"\b7 ?- ?9\b")


@dataclass(frozen=True)
class NamedRoll:
    """A roll at `span` in the rules. Where the die is `assumed`, the game says only "roll a die"."""

    expression: Expression
    span: Span
    assumed: bool = False


def plain_roll(count: int, sides: int) -> Expression:
    return Expression((Term(Dice(count, sides)),))


def find_rolls(rules: Passage) -> list[NamedRoll]:
    """Every roll that the rules name, in order."""
    rolls = []
    speaks_of_dice = not rules.words.isdisjoint({"die", "dice", "roll", "rolls", "rolling"})
    for sentence in rules.sentences:
        start, end = sentence.span
        if _NOTATION_HINT.search(sentence.text):
            rolls += [
                NamedRoll(mention.expression, Span(start + mention.span[0], start + mention.span[1]))
                for mention in find_dice(rules.folded[start:end])
            ]
        if speaks_of_dice and ("side" in sentence.text or "faced" in sentence.text):
            for match in _SIDED.finditer(rules.folded, start, end):
                rolls += [
                    NamedRoll(plain_roll(_count(match), number(sides)), Span(*match.span()))
                    for sides in (match["sides"], match["also"])
                    if sides and number(sides) in _REAL_SIDES
                ]
    if "percentile" in rules.words:
        rolls += [
            NamedRoll(plain_roll(1, 100), Span(*match.span())) for match in _PERCENTILE.finditer(rules.folded)
        ]
    if not rules.words.isdisjoint({"die", "dice"}):
        rolls += _unnamed_rolls(rules, rolls)
    return sorted(rolls, key=lambda roll: roll.span)


def _count(match: re.Match[str]) -> int:
    return min(max(number(match["count"] or "1"), 1), 20)


def _unnamed_rolls(rules: Passage, named: list[NamedRoll]) -> list[NamedRoll]:
    """Rolls such as "roll two dice", which are of the game's one kind of die, or else of ordinary dice."""
    kinds = {term.dice.sides for roll in named for term in roll.expression.terms} or {6}
    sides = kinds.pop()
    if kinds or sides == "F":
        return []
    return [
        NamedRoll(plain_roll(_count(match), sides), Span(*match.span()), assumed=True)
        for match in _UNNAMED.finditer(rules.folded)
    ]


def find_dice_kinds(rules: Passage, rolls: list[NamedRoll]) -> dict[Die, Evidence]:
    """Each kind of die, fewest sides first, with the words that name it."""
    found: dict[Die, Evidence] = {}
    for roll in rolls if _are_required(rules, rolls) else ():
        for term in () if roll.assumed else roll.expression.terms:
            sides = 6 if term.dice.sides == TENS_AND_UNITS else term.dice.sides
            if sides not in found:
                found[sides] = rules.evidence("dice", str(sides), rules.around(roll.span.start))
    for hit, kinds in _described(rules, named=bool(found)):
        found |= {kind: hit.evidence("dice", str(kind)) for kind in kinds if kind not in found}
    return dict(sorted(found.items(), key=lambda item: (item[0] == "F", str(item[0]).zfill(9))))


def _are_required(rules: Passage, rolls: list[NamedRoll]) -> bool:
    """Not where the only die that is named is called optional."""
    return len(rolls) != 1 or "(optional)" not in rules.around(rolls[0].span.start).of(rules.folded)


def _described(rules: Passage, *, named: bool) -> list[tuple[Hit, tuple[Die, ...]]]:
    found = [(hit, kinds) for cue, kinds in _BY_NAME if (hit := cue.first(rules))]
    if hit := _FULL_RANGE.first(rules):
        return [*found, (hit, POLYHEDRAL)]
    if named or found or not find_rolling(rules):
        return found
    if hit := _SET.first(rules):
        return [(hit, POLYHEDRAL)]
    if hit := _TWO_DICE_BANDS.first(rules) or (None if _ABOVE_SIX.first(rules) else _SIX.first(rules)):
        return [(hit, (6,))]
    return []


def find_rolling(rules: Passage) -> Hit | None:
    """Words that call for dice of any kind."""
    return next(filter(is_required, all_hits(_ROLLED, rules)), None)
