"""How often the building holds, from many sieges played by a fixed plan."""

import json
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from random import Random

from pyodide_games.chance import Chance
from pyodide_games.companions.siege.rules import Siege, new_group

RUNS = 2000
# Defenders who only ever shore up could last for ever. They have held.
MAX_ROUNDS = 20
_SETUP = ("heroes", "walls", "skill", "damage", "charisma", "keeper", "lone_die", "shore_test", "morale")


@dataclass(frozen=True)
class Outlook:
    """The shares of sieges that `held`, and that were `close` (down to half HP), and their mean length."""

    held: float
    close: float
    rounds: float

    @property
    def margin(self) -> float:
        """Of `held`, at 95% confidence. Agresti and Coull's, which stays honest close to certainty."""
        share = (self.held * RUNS + 2) / (RUNS + 4)
        return 2 * sqrt(share * (1 - share) / (RUNS + 4))


def outlook(siege: Siege) -> Outlook:
    """Reads only the set-up, so it says nothing about the horde that was rolled."""
    groups = [new_group("", group["die"], group["skill"]) for group in siege.groups]
    return _simulate(json.dumps({"groups": groups, **{key: getattr(siege, key) for key in _SETUP}}))


@lru_cache(maxsize=32)
def _simulate(setup: str) -> Outlook:
    # Seeded and its own: the same set-up shows the same figure, and the table's dice are left alone.
    source = Random()

    def chance(sides: int) -> int:
        return int(source.random() * sides)

    siege = Siege(**json.loads(setup))
    held = close = rounds = 0
    for run in range(RUNS):
        source.seed(run)  # set-ups then meet the same hordes, and differ by less noise
        close += _play(siege, chance)
        held += siege.hp > 0
        rounds += siege.round
    return Outlook(held / RUNS, close / RUNS, rounds / RUNS)


def _play(siege: Siege, chance: Chance) -> bool:
    """Plays to the end, and returns whether the building was ever battered."""

    def roll(sides: int, purpose: str) -> int:
        return chance(sides) + 1

    siege.begin(chance)
    battered = False
    while siege.is_raging and siege.round < MAX_ROUNDS:
        for group in siege.groups[: siege.heroes]:
            if not group["won"]:
                siege.win_over(group, roll)
            if group["won"]:
                (siege.group_shores_up if siege.is_battered else siege.group_attacks)(group, roll)
        for _ in range(siege.heroes):
            (siege.hero_shores_up if siege.is_battered and siege.lone_die else siege.hero_attacks)(roll)
        if siege.horde:
            siege.end_round(roll, chance)
            battered = battered or siege.is_battered
    return battered
