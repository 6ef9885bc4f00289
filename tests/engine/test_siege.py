import json

import pytest

from pyodide_games.companions.siege.rules import Siege
from pyodide_games.companions.siege.simulation import outlook
from pyodide_games.errors import PlayError
from tests.engine.seated import Seated

NO_HAZE = 11


class Referee(Seated):
    def __init__(self, horde=(8, 8, 4), **switches):
        super().__init__({"companion": "siege"})
        for key, value in switches.items():
            self.do("set", key=key, value=value)
        self.do("begin", *horde, NO_HAZE)

    def do(self, verb, *faces, **details):
        return self.play("companion:Siege", faces, do=verb, **details)

    @property
    def siege(self):
        return self.parts["companion:Siege"]["state"]


@pytest.mark.parametrize(
    ("standing", "dice"),
    [(24, (3, 6)), (17, (3, 6)), (16, (2, 6)), (13, (2, 6)), (12, (2, 4)), (8, (2, 4)), (7, (1, 4))],
)
def test_the_dice_of_a_horde_of_24(standing, dice):
    assert Siege(horde=standing, mustered=24).horde_dice == dice


def test_a_lone_player_faces_one_die():
    assert Siege(heroes=1, horde=8, mustered=8).horde_dice == (1, 6)


def test_a_round():
    table = Referee()
    assert (table.siege["hp"], table.siege["horde"]) == (20, 20)
    table.do("attack", 11, 5)
    assert table.do("attack", 12)["text"] == "Hero 2: A miss."
    with pytest.raises(PlayError, match="has acted"):
        table.do("attack", hero=0)
    with pytest.raises(PlayError, match="must first be won over"):
        table.do("charge", group=0)
    table.do("win", 10, group=0)
    table.do("charge", 9, 2, group=0)
    table.do("win", 11, group=1)
    with pytest.raises(PlayError, match="no more orders"):
        table.do("win", group=1)
    table.do("strike", 6, 3)
    assert (table.siege["round"], table.siege["hp"], table.siege["horde"]) == (2, 11, 13)
    table.do("repair", 8, group=0)
    table.do("shore", 6)
    assert table.siege["hp"] == 20


def test_a_hero_commands_one_group():
    table = Referee([8], heroes=1)
    table.do("win", 1, group=0)
    with pytest.raises(PlayError, match="no more orders"):
        table.do("win", group=1)


def test_the_afterthoughts():
    table = Referee(lone_die=4, shore_test=True, morale=True)
    table.do("win", 1, group=0)
    table.do("win", 1, group=2)
    assert "Villagers lose heart" in table.do("charge", 8, 8, group=2)["text"]
    assert "lose heart" not in table.do("strike", 4, 4, 4, 9)["text"]
    table.do("repair", 10, group=0)
    assert table.siege["hp"] == 8
    assert table.do("shore", 4)["throws"][0]["caption"] == "d4"
    assert "Porters lose heart" in table.do("strike", 1, 1, 1, 1, 10)["text"]
    table.do("set", key="lone_die", value=0)
    with pytest.raises(PlayError, match="only a group"):
        table.do("shore")
    assert [throw["name"] for throw in table.do("strike", 1, 1, 1)["throws"]] == ["The horde strikes"]


def test_hordes_of_different_sizes_look_alike_to_the_players():
    def seen(horde, strike):
        table = Referee(horde)
        table.do("damage", value=1)
        table.do("strike", *strike)
        view = table.parts["companion:Siege"]["view"]
        assert view["children"][0]["children"].pop()["type"] == "secret"
        return json.dumps([table.state["log"], view])

    assert seen((8, 8, 8), (2, 2, 2)) == seen((4, 4, 4), (3, 3))


def test_both_ends():
    won, lost = Referee(), Referee(keeper=False)
    assert won.do("damage", value=25)["outcomes"][0]["label"] == "The building holds"
    lost.do("strike", 6, 6, 6)
    assert lost.do("strike", 1, 1, 1)["outcomes"][0]["label"] == "The horde breaks in"
    with pytest.raises(PlayError, match="No siege is under way"):
        lost.do("attack")
    lost.play("companion:Siege")
    assert (lost.siege["round"], lost.siege["keeper"]) == (0, False)


def test_the_switches_make_it_harder():
    as_played, harder = outlook(Siege()), outlook(Siege(lone_die=0, shore_test=True, morale=True))
    assert as_played.held - harder.held > harder.margin


def test_the_simulation_agrees_with_an_exact_case(monkeypatch):
    def holds(horde, mustered, hp):
        """One hero who only attacks, with a d6 that hits 11 times in 20."""
        if hp <= 0:
            return 0
        chance = 0
        for left, weight in [(horde, 9 / 20), *((horde - face, 11 / 120) for face in range(1, 7))]:
            sides = 6 if 2 * left > mustered else 4
            after = (holds(left, mustered, hp - face) / sides for face in range(1, sides + 1))
            chance += weight * (1 if left <= 0 else sum(after))
        return chance

    monkeypatch.setattr("pyodide_games.companions.siege.simulation.RUNS", 40_000)
    simulated = outlook(Siege(heroes=1, walls=5, groups=[], lone_die=0))
    exact = sum(holds(horde, horde, 5) for horde in range(1, 9)) / 8
    assert simulated.held == pytest.approx(exact, abs=simulated.margin)
