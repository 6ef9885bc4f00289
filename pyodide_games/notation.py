"""Reads dice notation, as docs/dice.md describes it, into an `Expression`."""

from dataclasses import replace
from functools import lru_cache

from pyodide_games.errors import NotationError
from pyodide_games.expression import Condition, Dice, Expression, Keep, Sides, Term

MAX_LENGTH = 200
MAX_DICE = 10_000
MAX_NUMBER = 1_000_000

DASHES = "-‐‑‒–—―−﹣－"
# One character for one, so that a position holds for the text as it was written.
_PLAIN = str.maketrans(
    {**dict.fromkeys(DASHES, "-"), "×": "x", "*": "x", "＋": "+"}
    | {letter.upper(): letter for letter in "dfhklorx"}
)
_OPERATORS = {">=": ">=", "≥": ">=", "<=": "<=", "≤": "<=", ">": ">", "<": "<", "=": "="}
_KEEP_MODES = {"kh": "kh", "kl": "kl", "dh": "dh", "dl": "dl", "k": "kh", "d": "dl"}


@lru_cache(maxsize=1024)  # a catalogue asks for the same few rolls thousands of times
def parse(text: str) -> Expression:
    """Raises NotationError for nonsense, for a roll that could never end, and past a limit."""
    return _Reader(text).expression()


class _Reader:
    def __init__(self, text: str) -> None:
        self.written = text
        if len(text) > MAX_LENGTH:
            raise self.error(f"A roll can be at most {MAX_LENGTH} characters long.", MAX_LENGTH)
        self.text = text.translate(_PLAIN)
        self.at = 0
        self.dice_left = MAX_DICE

    def error(self, reason: str, position: int | None = None) -> NotationError:
        return NotationError(reason, self.written, self.here() if position is None else position)

    def here(self) -> int:
        """The position of the next character that is not a space."""
        return len(self.text) - len(self.text[self.at :].lstrip())

    def take(self, *options: str) -> str:
        """Moves past the first of `options` that comes next and returns it, or else returns ""."""
        start = self.here()
        for option in options:
            if self.text.startswith(option, start):
                self.at = start + len(option)
                return option
        return ""

    def number(self) -> int | None:
        start = self.here()
        end = len(self.text) - len(self.text[start:].lstrip("0123456789"))
        if start == end:
            return None
        self.at = end
        return self.limited(int(self.text[start:end]), start)

    def limited(self, number: int, position: int) -> int:
        if abs(number) > MAX_NUMBER:
            raise self.error(f"Numbers can be at most {MAX_NUMBER:,}.", position)
        return number

    def expression(self) -> Expression:
        terms, modifier = [], 0
        sign = self.take("+", "-") or "+"
        while sign:
            start = self.here()
            dice, factor = self.product()
            factor = -factor if sign == "-" else factor
            if dice:
                terms.append(Term(dice, factor))
            else:
                modifier = self.limited(modifier + factor, start)
            sign = self.take("+", "-")
        if (end := self.here()) < len(self.text):
            if self.take(*_OPERATORS):
                raise self.error("A comparison counts successes, so it follows dice, as in 5d6>=5.", end)
            raise self.error(f"Expected + or - or the end of the roll, not {self.written[end]!r}.")
        if not terms:
            raise self.error("There are no dice to roll. Write them like 2d6+1.", 0)
        return Expression(tuple(terms), modifier)

    def product(self) -> tuple[Dice | None, int]:
        """Numbers, and at most one lot of dice, multiplied together."""
        dice, factor = None, 1
        while True:
            start = self.here()
            number = self.number()
            if self.take("d"):
                if dice:
                    raise self.error("Dice can be multiplied only by a number, as in d6x10.", start)
                dice = self.dice(1 if number is None else number, start)
            elif number is None:
                raise self.error("Expected dice or a number, as in 2d6+1.")
            else:
                factor = self.limited(factor * number, start)
            if dice and not factor:
                raise self.error("Dice can't be multiplied by 0.", start)
            if not self.take("x"):
                return dice, factor

    def dice(self, count: int, start: int) -> Dice:
        if count == 0:
            raise self.error("Roll at least one die.", start)
        self.dice_left -= count
        if self.dice_left < 0:
            raise self.error(f"A roll can have at most {MAX_DICE:,} dice.", start)
        dice = Dice(count, self.sides())
        while True:
            position = self.here()
            changed = self.reroll(dice) or self.explode(dice) or self.keep(dice) or self.success(dice)
            if changed is None:
                return dice
            if fault := _fault(dice := changed):
                raise self.error(fault, position)

    def sides(self) -> Sides:
        start = self.here()
        if symbol := self.take("%", "f"):
            return 100 if symbol == "%" else "F"
        sides = self.number()
        if sides is None:
            raise self.error("Expected the number of sides, as in d6, d% or dF.")
        if sides == 0:
            raise self.error("A die needs at least one side.", start)
        return sides

    def condition(self) -> Condition | None:
        operator = self.take(*_OPERATORS)
        if not operator:
            return None
        sign = -1 if self.take("-") else 1
        if (value := self.number()) is None:
            raise self.error(f"Expected a number after {operator}.")
        return Condition(_OPERATORS[operator], sign * value)

    def chosen_faces(self, default: int) -> Condition:
        """The faces named after `r` or `!`: a comparison, a number, or nothing for `default`."""
        if condition := self.condition():
            return condition
        face = self.number()
        return Condition("=", default if face is None else face)

    def only_once(self, earlier: object, what: str, position: int) -> None:
        if earlier:
            raise self.error(f"These dice already have a rule for {what}. Give only one.", position)

    def reroll(self, dice: Dice) -> Dice | None:
        start = self.here()
        if not (word := self.take("ro", "rr", "r")):
            return None
        self.only_once(dice.reroll, "rerolling", start)
        return replace(dice, reroll=self.chosen_faces(dice.faces[0]), reroll_once=word == "ro")

    def explode(self, dice: Dice) -> Dice | None:
        start = self.here()
        if not self.take("!"):
            return None
        self.only_once(dice.explode, "exploding", start)
        return replace(dice, explode=self.chosen_faces(dice.faces[-1]))

    def keep(self, dice: Dice) -> Dice | None:
        start = self.here()
        follows_space = start > self.at
        if not (word := self.take(*_KEEP_MODES)):
            return None
        count = self.number()
        # "3d6 d2" is far likelier a forgotten plus than a wish to drop two dice.
        if word == "d" and (follows_space or count is None):
            raise self.error("Join dice with + or -, or drop the lowest with dl.", start)
        self.only_once(dice.keep, "keeping or dropping", start)
        return replace(dice, keep=Keep(_KEEP_MODES[word], 1 if count is None else count))

    def success(self, dice: Dice) -> Dice | None:
        start = self.here()
        if not (condition := self.condition()):
            return None
        self.only_once(dice.success, "successes", start)
        return replace(dice, success=condition)


def _fault(dice: Dice) -> str | None:
    """Why these dice make no sense, if they don't."""
    rules = [rule for rule in (dice.reroll, dice.explode, dice.success) if rule]
    # A comparison changes its answer only next to its value, so these faces stand for all of a huge die's.
    near = [dice.faces[0], dice.faces[-1], *(rule.value + step for rule in rules for step in (-1, 0, 1))]
    faces = dice.faces if len(dice.faces) <= 100 else [face for face in near if face in dice.faces]
    for rule in rules:
        if not any(map(rule.matches, faces)):
            return f"No face of a d{dice.sides} is {rule}. Each die is compared alone, not the total."
    if dice.reroll and not dice.reroll_once:
        faces = [face for face in faces if not dice.reroll.matches(face)]
        if not faces:
            return "Every face would be rerolled, so the roll could never end."
    if dice.explode and all(map(dice.explode.matches, faces)):
        return "Every face would explode, so the roll could never end."
    if dice.keep and not (dice.keep.count and 1 <= dice.kept <= dice.count):
        if dice.keep.mode.startswith("k"):
            return f"Keep at least one die, and no more than the {dice.count} rolled."
        return f"Drop at least one die, and fewer than the {dice.count} rolled."
    if dice.explode and dice.keep and dice.success:
        return "Exploding dice can be kept or counted as successes, but not both."
    return None
