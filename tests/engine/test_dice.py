import random

import pytest

from pyodide_games.dice import Die, roll
from pyodide_games.errors import PlayError
from pyodide_games.expression import MAX_EXPLOSIONS
from pyodide_games.notation import parse


def rolled(text, *faces):
    """Rolls numbered dice that show `faces`, all of which must be used."""
    left = list(faces)
    result = roll(parse(text), lambda _: left.pop(0) - 1)
    assert left == []
    return result


@pytest.mark.parametrize(
    ("text", "faces", "words"),
    [
        ("d6", [4], "d6 = 4"),
        ("2d6+1", [4, 5], "2d6+1 = 10, from 4, 5"),
        ("2d6-d4x10", [4, 5, 2], "2d6-d4x10 = -11, from 4, 5; 2"),
        ("3d6kh2", [2, 6, 2], "3d6kh2 = 8, from 2, 6, 2 (dropped)"),
        ("2d6kl1", [5, 3], "2d6kl1 = 3, from 5 (dropped), 3"),
        ("2d6dh1", [5, 3], "2d6dh1 = 3, from 5 (dropped), 3"),
        ("2d6dl1", [5, 3], "2d6dl1 = 5, from 5, 3 (dropped)"),
        ("d6r1", [1, 1, 3], "d6r1 = 3, from 1 (rerolled), 1 (rerolled), 3"),
        ("d6ro1", [1, 1], "d6ro1 = 1, from 1 (rerolled), 1"),
        ("2d6!", [6, 2, 3], "2d6! = 11, from 6 (exploded), 2, 3"),
        ("2d6kl1!", [6, 1, 5], "2d6kl1! = 5, from 6 (exploded, dropped), 1 (dropped), 5"),
        ("2d6>=5", [5, 4], "2d6>=5 = 1 success, from 5, 4"),
        ("d6>=5!", [6, 5], "d6>=5! = 2 successes, from 6 (exploded), 5"),
        ("3dF", [1, 2, 3], "3dF = 0, from minus, blank, plus"),
        ("2d66", [7, 36], "2d66 = 87, from 21, 66"),
        ("200d6", [1] * 200, "200d6 = 200, from 200 dice"),
    ],
)
def test_rolls(text, faces, words):
    assert rolled(text, *faces).words() == words


def test_one_draw_for_each_die_in_reading_order():
    asked = []
    roll(parse("2d6 - d4 + d% + d66 + dF"), lambda n: asked.append(n) or 0)
    assert asked == [6, 6, 4, 100, 36, 3]


def test_each_die_keeps_its_fate():
    assert rolled("3d6r1kh2>=5", 1, 5, 2, 3).dice == (
        Die(6, 1, rerolled=True),
        Die(6, 5, success=True),
        Die(6, 2, dropped=True),
        Die(6, 3, success=False),
    )


def test_explosions_stop_at_the_cap():
    result = roll(parse("d6!"), lambda n: n - 1)
    assert [die.exploded for die in result.dice] == [True] * MAX_EXPLOSIONS + [False]


def test_a_roll_has_a_budget():
    with pytest.raises(PlayError, match="100,000 throws"):
        roll(parse("d6r1"), lambda _: 0)


@pytest.mark.parametrize(("count", "sides"), [(200, 6), (1000, 4), (1, 10_000), (10_000, 1_000_000)])
def test_large_rolls(count, sides):
    result = roll(parse(f"{count}d{sides}"), random.Random(1).randrange)
    assert len(result.dice) == count
    assert all(1 <= die.face <= sides for die in result.dice)
    assert result.total == sum(die.face for die in result.dice)
