"""Rob Teszka's Strands of Fate: the threads, the deities, and our odds for a pull. Lengths are in mm."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from pyodide_games.chance import Chance
from pyodide_games.options import Json

METRE = 1000
# The d12 tables of the 2020 revision. They are Rob Teszka's, and not under CC BY.
CONCEPTS = {
    "Abstract": "Love Honour Death Secrets War Life Inspiration Lies Peace Chaos Law Revenge",
    "Worldly": (
        "Household Agriculture Hunting Sun Moon Pain Feasting Cooking Healing Fertility Craftwork Storms"
    ),
    "Elemental": "Fire Water Earth Air Light Dark Thunder Slime Void Ice Magnetism Metal",
}

T = TypeVar("T")


def new_deity(number: int) -> Json:
    """With `hero`, its `first` pawn is a Legendary Hero and it has no `second`."""
    return {"name": f"Deity {number}", "concept": "", "hero": False, "first": "", "second": ""}


def whole_threads() -> list[Json]:
    """A piece's `holder` is who was left with it by the last pull."""
    return [{"thread": thread, "length": METRE, "holder": ""} for thread in range(2)]


def title(deity: Json) -> str:
    return f"{deity['name']} ({deity['concept']})" if deity["concept"] else str(deity["name"])


def centimetres(length: int) -> str:
    return f"{length / 10:g} cm"


def pick(chance: Chance, among: Sequence[T]) -> T:
    return among[chance(len(among))]


@dataclass
class Strands:
    """`left` and `right` are the deities who pull, and `cast` is fate's choices as pairs of part and name."""

    pieces: list[Json] = field(default_factory=whole_threads)
    chosen: int = 0
    deities: list[Json] = field(default_factory=lambda: [new_deity(number) for number in (1, 2, 3)])
    left: int = 0
    right: int = 1
    cast: list[list[str]] = field(default_factory=list)
    revised: bool = False
    column: int = 0

    hold_percent: int = 5
    shortest_cm: int = 10
    slack_cm: int = 2

    def hold_chance(self, length: int) -> int:
        """In percent."""
        return 100 if length < 10 * self.shortest_cm else self.hold_percent

    def is_even(self, one: int, other: int) -> bool:
        return abs(one - other) <= 10 * self.slack_cm

    def odds(self, length: int) -> tuple[float, float, float]:
        """The exact chances that a given deity wins, of a boon, and of a catastrophe."""
        holds = self.hold_chance(length) / 100
        even = sum(self.is_even(cut, length - cut) for cut in range(1, length)) / max(1, length - 1)
        return (1 - holds) * (1 - even) / 2, (1 - holds) * even, holds

    def pull(self, chance: Chance) -> tuple[int, int] | None:
        """The left and the right part, unless the piece holds. The longest piece is then the chosen one."""
        piece = self.pieces[self.chosen]
        for other in self.pieces:
            other["holder"] = ""
        if chance(100) < self.hold_chance(piece["length"]):
            return None
        cut = chance(piece["length"] - 1) + 1
        parts = cut, piece["length"] - cut
        self.pieces[self.chosen : self.chosen + 1] = [
            {**piece, "length": length, "holder": self.deities[deity]["name"]}
            for length, deity in zip(parts, (self.left, self.right), strict=True)
        ]
        self.pieces.sort(key=lambda piece: -piece["length"])
        self.chosen = 0
        return parts

    def has_hero(self, deity: Json) -> bool:
        return deity["hero"] and not self.revised

    def pawns(self, deity: Json) -> list[str]:
        if self.has_hero(deity):
            return [deity["first"] or "The Legendary Hero"]
        return [deity["first"] or "The first Chosen", deity["second"] or "The second Chosen"]

    def consult_fate(self, chance: Chance) -> None:
        pawn, patron = pick(chance, [(pawn, deity) for deity in self.deities for pawn in self.pawns(deity)])
        antagonist = pick(chance, [deity for deity in self.deities if deity is not patron])
        giver = pick(chance, [deity for deity in self.deities if deity is not antagonist])
        self.cast = [
            ["Protagonist", f"{pawn}, pawn of {title(patron)}"],
            ["Offers the quest" if self.revised else "Creates the artifact", title(giver)],
            ["Antagonist", title(antagonist)],
        ]
