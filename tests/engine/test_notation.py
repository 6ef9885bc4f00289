import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyodide_games.errors import NotationError
from pyodide_games.expression import Condition, Dice, Expression, Keep, Term
from pyodide_games.notation import parse


@pytest.mark.parametrize(
    ("written", "canonical"),
    [
        ("1d6", "d6"),
        ("2D6 + 1", "2d6+1"),
        (" 2 d\u00a06\t− 1 ", "2d6-1"),
        ("3d6–1d4", "3d6-d4"),
        ("3d6 — 1", "3d6-1"),
        ("7+1D6-2", "d6+5"),
        ("-d6+d6", "-d6+d6"),
        ("d%", "d100"),
        ("4df", "4dF"),
        ("2D66", "2d66"),
        ("4D6 KH 3", "4d6kh3"),
        ("4d6k3", "4d6kh3"),
        ("4d6d1", "4d6dl1"),
        ("2d20kl", "2d20kl1"),
        ("1d6kh1", "d6kh1"),
        ("3d6dh1", "3d6dh1"),
        ("d6!6", "d6!"),
        ("d6!5", "d6!=5"),
        ("5d6!>=5", "5d6!>=5"),
        ("5d10!10>=8", "5d10>=8!"),
        ("4d6kh3r", "4d6r1kh3"),
        ("2d6rr=1", "2d6r1"),
        ("2d6ro<3", "2d6ro<3"),
        ("4dFr", "4dFr=-1"),
        ("5d6 ≥ 5 + 1", "5d6>=5+1"),
        ("2d10 × 100", "2d10x100"),
        ("10*d6+2x3", "d6x10+6"),
        ("d1000000!r<5", "d1000000r<5!"),
    ],
)
def test_spellings(written, canonical):
    assert str(parse(written)) == canonical
    assert parse(canonical) == parse(written)


def test_the_tree():
    kept = Dice(4, 6, reroll=Condition("=", 1), reroll_once=True, keep=Keep("kh", 3))
    assert parse("4d6ro1kh3 - d4x2 + 3") == Expression((Term(kept), Term(Dice(1, 4), -2)), 3)


@pytest.mark.parametrize(
    ("text", "position", "reason"),
    [
        ("", 0, "Expected dice"),
        ("banana", 0, "Expected dice"),
        ("7", 0, "no dice"),
        ("1d0", 2, "one side"),
        ("d6+0d6", 3, "one die"),
        ("2d", 2, "number of sides"),
        ("2d²", 2, "number of sides"),
        ("2d6 +", 5, "Expected dice"),
        ("2d6 3", 4, "not '3'"),
        ("3d6 d2", 4, "Join dice"),
        ("2d6+1>=7", 5, "follows dice"),
        ("2d6>=7", 3, "compared alone"),
        ("2d6>=", 5, "after >="),
        ("d1!", 2, "never end"),
        ("d6!>=1", 2, "never end"),
        ("d6r<6!", 5, "never end"),
        ("d1000r<=1000", 5, "never end"),
        ("d1000!>500r<501", 10, "never end"),
        ("d6!!", 3, "already"),
        ("2d6kh3", 3, "no more than the 2"),
        ("2d6kh0", 3, "at least one"),
        ("2d6dl2", 3, "fewer than the 2"),
        ("4d6kh3>4!", 8, "not both"),
        ("d6xd6", 3, "only by a number"),
        ("d6x0", 3, "by 0"),
        ("10000d6+d6", 8, "10,000 dice"),
        ("d1000001", 1, "1,000,000"),
        ("d6x1000x1001", 8, "1,000,000"),
        pytest.param("9" * 10_000, 200, "200 characters", id="long"),
    ],
)
def test_refusals_say_why_and_where(text, position, reason):
    with pytest.raises(NotationError) as caught:
        parse(text)
    assert caught.value.position == position
    assert reason in caught.value.reason
    assert f"character {position + 1}" in str(caught.value)


PIECES = ["d6", "4d6", "dF", "d66", "d", "%", "kh", "dl", "r", "ro", "!", ">=", "<", "=", "x", *"+-− 01256"]


@settings(max_examples=300)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map(lambda pieces: "3d6" + "".join(pieces)))
def test_any_text_is_refused_or_survives_its_own_spelling(text):
    try:
        expression = parse(text)
    except NotationError as error:
        assert 0 <= error.position <= len(text)
    else:
        assert parse(str(expression)) == expression
