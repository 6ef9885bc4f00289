"""The syntax tree of dice notation. `str()` of any node is its canonical spelling."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Sides = int | Literal["F"]

TENS_AND_UNITS = 66
_TENS_AND_UNITS_FACES = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))

# Rolling and odds both stop a chain of explosions after this many extra dice, so the odds are exact.
MAX_EXPLOSIONS = 20


def faces_of(sides: Sides) -> Sequence[int]:
    """A die's equally likely faces, lowest first."""
    if sides == "F":
        return range(-1, 2)
    return _TENS_AND_UNITS_FACES if sides == TENS_AND_UNITS else range(1, sides + 1)


@dataclass(frozen=True)
class Condition:
    """A test of one face. `operator` is `=`, `<`, `<=`, `>` or `>=`."""

    operator: str
    value: int

    def matches(self, face: int) -> bool:
        return ("<" if face < self.value else ">" if face > self.value else "=") in self.operator

    def __str__(self) -> str:
        return f"{self.operator}{self.value}"


@dataclass(frozen=True)
class Keep:
    """`mode` is `kh`, `kl`, `dh` or `dl`: keep or drop the `count` highest or lowest."""

    mode: str
    count: int

    @property
    def keeps_highest(self) -> bool:
        return self.mode in ("kh", "dl")

    def __str__(self) -> str:
        return f"{self.mode}{self.count}"


@dataclass(frozen=True)
class Dice:
    """Like dice. However they were written, the rules apply in the order reroll, explode, keep, success."""

    count: int
    sides: Sides
    reroll: Condition | None = None
    reroll_once: bool = False
    explode: Condition | None = None
    keep: Keep | None = None
    success: Condition | None = None

    @property
    def faces(self) -> Sequence[int]:
        return faces_of(self.sides)

    @property
    def kept(self) -> int:
        """How many of the dice count."""
        if self.keep is None:
            return self.count
        return self.keep.count if self.keep.mode.startswith("k") else self.count - self.keep.count

    def score(self, face: int) -> int:
        """What a kept face adds to the total."""
        return int(self.success.matches(face)) if self.success else face

    def __str__(self) -> str:
        text = f"{self.count if self.count > 1 else ''}d{self.sides}"
        if self.reroll:
            # A negative face keeps its "=", or it would be read as a subtraction.
            faces = str(self.reroll).removeprefix("=") if self.reroll.value >= 0 else self.reroll
            text += f"{'ro' if self.reroll_once else 'r'}{faces}"
        text += f"{self.keep or ''}{self.success or ''}"
        # Last, because a comparison after "!" would be read as the faces that explode.
        if self.explode:
            text += "!" if self.explode == Condition("=", self.faces[-1]) else f"!{self.explode}"
        return text


@dataclass(frozen=True)
class Term:
    """Dice times a whole number, which is negative for dice that are subtracted."""

    dice: Dice
    factor: int = 1

    def __str__(self) -> str:
        times = f"x{abs(self.factor)}" if abs(self.factor) != 1 else ""
        return f"{'-' if self.factor < 0 else ''}{self.dice}{times}"


@dataclass(frozen=True)
class Expression:
    """The sum of `terms`, in reading order, and of `modifier`, which gathers all the plain numbers."""

    terms: tuple[Term, ...]
    modifier: int = 0

    @property
    def is_pool(self) -> bool:
        """Whether the total is a number of successes."""
        return all(term.dice.success for term in self.terms)

    def __str__(self) -> str:
        text = "+".join(map(str, self.terms)).replace("+-", "-")
        return f"{text}{self.modifier:+}" if self.modifier else text
