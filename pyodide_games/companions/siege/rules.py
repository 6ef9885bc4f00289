"""Rob Teszka's siege, as played at the table and in the simulation alike. Each deed returns what happened."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pyodide_games.chance import Chance
from pyodide_games.options import Json

HIT_DIE = 8

Roll = Callable[[int, str], int]
"""Rolls a die of so many sides, for a named purpose."""


def new_group(name: str, die: int, skill: int) -> Json:
    """`won` lasts until its morale fails. `led` (it has a commander) and `done` last for a round."""
    return {"name": name, "die": die, "skill": skill, "won": False, "led": False, "done": False}


def _tavern_groups() -> list[Json]:
    return [new_group("Porters", 8, 10), new_group("Woodgrues", 6, 12), new_group("Villagers", 4, 8)]


@dataclass
class Siege:
    """`round` is 0 during the set-up. `mustered` is the horde's number at the start."""

    heroes: int = 3
    walls: int = 20
    skill: int = 12
    damage: int = 6
    charisma: int = 11
    groups: list[Json] = field(default_factory=_tavern_groups)
    keeper: bool = True
    lone_die: int = 6
    shore_test: bool = False
    morale: bool = False

    round: int = 0
    hp: int = 0
    horde: int = 0
    mustered: int = 0
    acted: list[int] = field(default_factory=list)

    @property
    def is_raging(self) -> bool:
        return self.round > 0 and self.hp > 0 and self.horde > 0

    @property
    def is_battered(self) -> bool:
        return 2 * self.hp <= self.walls

    @property
    def waiting_heroes(self) -> list[int]:
        return [hero for hero in range(self.heroes) if hero not in self.acted]

    @property
    def commands_left(self) -> int:
        return self.heroes - sum(group["led"] for group in self.groups)

    @property
    def horde_dice(self) -> tuple[int, int]:
        """How many, and of how many sides. The post drops to one die only below 8, so 8 still rolls two."""
        hit_dice = 1 if self.horde < HIT_DIE else max(2, -(-self.horde // HIT_DIE))
        return min(hit_dice, self.heroes), 6 if 2 * self.horde > self.mustered else 4

    def can_command(self, group: Json) -> bool:
        return not group["done"] and (group["led"] or self.commands_left > 0)

    def begin(self, chance: Chance) -> None:
        self.horde = self.mustered = sum(chance(HIT_DIE) + 1 for _ in range(self.heroes))
        self.hp, self.round = self.walls, 0
        for group in self.groups:
            group["won"] = False
        self._next_round()

    def down(self, zombies: int) -> str:
        self.horde = max(0, self.horde - zombies)
        return f"{zombies} damage to the horde."

    def shore_up(self, points: int) -> str:
        self.hp = min(self.walls, self.hp + points)
        return f"Shored up to {self.hp} HP."

    def hero_attacks(self, roll: Roll) -> str:
        return self.down(roll(self.damage, "Damage")) if _passes(roll, "Attack", self.skill) else "A miss."

    def hero_shores_up(self, roll: Roll) -> str:
        return self.shore_up(roll(self.lone_die, "Shoring up"))

    def win_over(self, group: Json, roll: Roll) -> str:
        won = _passes(roll, "Charisma", self.charisma)
        group.update(won=won, led=True, done=not won)
        return "Won over. Give them an order." if won else "They won’t listen this round."

    def group_attacks(self, group: Json, roll: Roll) -> str:
        group.update(led=True, done=True)
        if _passes(roll, "Attack", group["skill"]):
            return self.down(roll(group["die"], "Damage"))
        return "A miss." + self._check_morale(group, roll)

    def group_shores_up(self, group: Json, roll: Roll) -> str:
        group.update(led=True, done=True)
        if self.shore_test and not _passes(roll, "Test", group["skill"]):
            return "The boards don’t hold."
        return self.shore_up(roll(group["die"], "Shoring up"))

    def end_round(self, roll: Roll, hidden: Chance) -> tuple[int, str]:
        """The horde's damage, and what came of it. Its dice are hidden, as they would betray its number."""
        if self.keeper and self.lone_die and self.hp < self.walls:
            self.shore_up(roll(self.lone_die, "The keeper shores up"))
        count, sides = self.horde_dice
        damage, was_battered = sum(hidden(sides) + 1 for _ in range(count)), self.is_battered
        self.hp = max(0, self.hp - damage)
        said = f"The building is at {self.hp} HP."
        if self.hp:
            if self.is_battered and not was_battered:
                said += "".join(self._check_morale(group, roll) for group in self.groups)
            self._next_round()
        return damage, said

    def _check_morale(self, group: Json, roll: Roll) -> str:
        if not (self.morale and group["won"]) or _passes(roll, f"{group['name']}: morale", group["skill"]):
            return ""
        group["won"] = False
        return f" {group['name']} lose heart."

    def _next_round(self) -> None:
        self.round += 1
        self.acted = []
        for group in self.groups:
            group["led"] = group["done"] = False


def _passes(roll: Roll, test: str, number: int) -> bool:
    return roll(20, f"{test}, under {number}") < number
