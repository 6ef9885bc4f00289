import pytest

from pyodide_games.companions.strands.rules import CONCEPTS, Strands
from pyodide_games.errors import PlayError
from tests.engine.seated import Seated

BREAKS = 100


class Pantheon(Seated):
    def __init__(self):
        super().__init__({"companion": "strands"})

    def do(self, verb, *faces, **details):
        return self.play("companion:Threads", faces, do=verb, **details)

    @property
    def game(self):
        return self.parts["companion:Threads"]["state"]


@pytest.mark.parametrize(
    ("faces", "outcome", "lengths"),
    [
        ((BREAKS, 511), "Deity 1 succeeds.", [1000, 511, 489]),
        ((BREAKS, 1), "Deity 2 succeeds.", [1000, 999, 1]),
        ((6, 510), "A boon", [1000, 510, 490]),
        ((5,), "Catastrophe", [1000, 1000]),
    ],
)
def test_a_pull(faces, outcome, lengths):
    table = Pantheon()
    assert table.do("pull", *faces)["outcomes"][0]["label"] == outcome
    assert [piece["length"] for piece in table.game["pieces"]] == lengths


def test_a_scrap_never_breaks():
    table = Pantheon()
    table.do("pull", BREAKS, 99)
    table.do("choose", piece=2)
    assert table.do("pull", BREAKS)["text"] == "The thread holds"


def test_the_odds_shown():
    assert Strands().odds(1000) == pytest.approx((0.95 * 489 / 999, 0.95 * 21 / 999, 0.05))
    assert Strands().odds(1) == (0, 0, 1)


def test_no_thread_is_lost():
    table = Pantheon()
    for _ in range(40):
        table.do("pull")
    for thread in range(2):
        assert sum(piece["length"] for piece in table.game["pieces"] if piece["thread"] == thread) == 1000


def test_a_concept_can_be_cleared_but_not_a_name():
    table = Pantheon()
    table.do("edit", deity=0, key="concept", value="Cheese")
    table.do("edit", deity=0, key="concept", value=" ")
    assert table.game["deities"][0]["concept"] == ""
    with pytest.raises(PlayError, match="Name can’t be blank"):
        table.do("edit", deity=0, key="name", value="")


def test_nobody_pulls_against_themselves():
    table = Pantheon()
    table.do("set", key="left", value=1)
    assert (table.game["left"], table.game["right"]) == (1, 0)


def test_fate_never_sets_a_deity_against_its_own_pawn_or_artifact():
    table, antagonists = Pantheon(), set()
    for _ in range(30):
        pawn, maker, antagonist = (outcome["text"] for outcome in table.do("fate")["outcomes"])
        assert antagonist != maker
        assert antagonist not in pawn
        antagonists.add(antagonist)
    assert len(antagonists) == 3


def test_the_revisions_concepts_are_rolled_once_or_twice():
    assert [len(column.split()) for column in CONCEPTS.values()] == [12, 12, 12]
    table = Pantheon()
    with pytest.raises(PlayError, match="2020 revision"):
        table.do("concept", deity=0, times=1)
    table.do("set", key="revised", value=True)
    assert table.do("concept", 1, 1, 3, 8, deity=0, times=2)["text"] == "Deity 1 (Love and Slime)"
    table.do("set", key="column", value=2)
    assert table.do("concept", 12, deity=1, times=1)["text"] == "Deity 2 (Storms)"
