import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyodide_games.cards import CARDS
from pyodide_games.errors import PlayError
from pyodide_games.labels import make_row
from pyodide_games.tables import Row, Table, check_table, find_row, possible_results, row_label

PLAYING = "playing-cards"


def table_of(tool, *labels, modifier=(0, 0)):
    return Table(tool, tuple(make_row(label, label, tool, modifier) for label in labels), modifier=modifier)


@pytest.mark.parametrize(
    ("tool", "label", "results", "shown"),
    [
        ("2d6", "7 – 9", (7, 8, 9), "7–9"),
        ("2d6", "1 to 3", (2, 3), "2–3"),
        ("2d6", "10+", (10, 11, 12), "10+"),
        ("2d6", "11 or higher", (11, 12), "11+"),
        ("2d6", "3-", (2, 3), "3 or less"),
        ("2d6", "<4", (2, 3), "3 or less"),
        ("2d6", "2 or over 10", (2, 11, 12), "2, 11+"),
        ("d6", "1, 3, or 5", (1, 3, 5), "1, 3, 5"),
        ("d6", "Evens", (2, 4, 6), "2, 4, 6"),
        ("d%", "99-00", (99, 100), "99–100"),
        ("d66", "15-22", (15, 16, 21, 22), "15–16, 21–22"),
        ("4dF", "-2 to 0", (-2, -1, 0), "−2 to 0"),
        ("3d6>=5", "2+ successes", (2, 3), "2+"),
        ("2d6kh1", "5/6", (5, 6), "5–6"),
        ("coin", "Head", ("heads",), "Heads"),
        (PLAYING, "♥️", ("hearts",), "Hearts"),
        (PLAYING, "a spade", ("spades",), "Spades"),
        (PLAYING, "red cards", ("hearts", "diamonds"), "Red"),
        (PLAYING, "J, Q, K", ("jack", "queen", "king"), "Face cards"),
        (PLAYING, "face cards", ("jack", "queen", "king"), "Face cards"),
        (PLAYING, "A - 3", ("ace", "2", "3"), "Ace–3"),
        (PLAYING, "king-ace", ("king", "ace"), "Ace, King"),
        (PLAYING, "Jokers", ("joker",), "Joker"),
        (PLAYING, "red joker", ("red joker",), "Red Joker"),
        (PLAYING, "the Queen of Hearts", ("queen of hearts",), "Queen of Hearts"),
        (PLAYING, "black twos", ("2 of spades", "2 of clubs"), "2 of Spades, 2 of Clubs"),
        ("tarot", "The Devil", ("devil",), "The Devil"),
        ("tarot", "judgment", ("judgement",), "Judgement"),
        ("tarot", "coins & staves", ("pentacles", "wands"), "Pentacles, Wands"),
        ("tarot", "knight of coins", ("knight of pentacles",), "Knight of Pentacles"),
        ("tarot", "minor arcana", ("wands", "cups", "swords", "pentacles"), "Minor arcana"),
    ],
)
def test_labels(tool, label, results, shown):
    row = make_row(label, "words", tool, span=(3, 8))
    assert (row.results, row.text, row.span, row_label(row)) == (results, "words", (3, 8), shown)
    check_table(Table(tool, (row,)))


@pytest.mark.parametrize(
    ("tool", "label"),
    [
        ("d6", ""),
        ("d6", "7"),
        ("d6", "4-8"),
        ("d6", "7+"),
        ("d6", "5-2"),
        ("2d6", "1"),
        ("d66", "17"),
        ("d6", "hearts"),
        ("coin", "edge"),
        (PLAYING, "cups"),
        (PLAYING, "knight"),
        ("tarot", "red"),
    ],
)
def test_labels_that_the_tool_cannot_give(tool, label):
    with pytest.raises(PlayError, match=f"is not a result of {tool}"):
        make_row(label, "", tool)


def test_a_modifier_widens_the_reach():
    table = table_of("2d6", "2-", "13+", modifier=(-1, 2))
    check_table(table)
    assert [row.results for row in table.rows] == [(1, 2), (13, 14)]


def test_open_bands_catch_any_total_and_gaps_none():
    table = table_of("2d6", "6-", "8-9", "10+")
    low, middle, high = table.rows
    assert [find_row(table, total) for total in (-5, 6, 7, 8, 10, 99)] == [low, low, None, middle, high, high]


def test_the_more_specific_row_wins():
    table = table_of(PLAYING, "hearts", "queens", "queen of spades")
    check_table(table)
    found = [find_row(table, CARDS[card_id]) for card_id in ("2h", "qh", "qs", "jr")]
    assert found == [*table.rows, None]


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        (table_of("2d6", "2-7", "7-9"), "2–7 and 7–9 overlap at 7"),
        (table_of(PLAYING, "red", "hearts"), "overlap at hearts"),
        (Table("d6", (Row((4,), "", or_more=True), Row((6,), ""))), "overlap at 6"),
        (table_of(PLAYING, "ace-king", "hearts"), "No card selects the row Hearts"),
        (Table("2d6", (Row((1, 2), ""),)), "lists 1, which 2d6 can't give"),
        (Table("d6", (Row((9,), ""),), modifier=(0, 2)), r"modifier of \+0 to \+2"),
        (Table("tarot", (Row(("hearts",), ""),)), "'hearts'"),
        (Table("d6", (Row((1, 1), ""),)), "twice"),
        (Table("d6", (Row((), ""),)), "no results"),
        (Table("d6", ()), "no rows"),
        (Table("coin", (Row(("heads",), "", or_more=True),)), "open-ended"),
        (Table("coin", (), modifier=(0, 1)), "Only dice"),
        (Table("d6", (), modifier=(2, 1)), "least and then the most"),
        (Table("spinner", ()), "not coin, playing-cards, tarot or dice"),
    ],
)
def test_bad_tables_are_refused(table, reason):
    with pytest.raises(PlayError, match=reason):
        check_table(table)


@given(st.sampled_from(["2d6", "4dF", "d66", "coin", PLAYING, "tarot"]), st.data())
def test_a_displayed_label_reads_back_as_its_row(tool, data):
    results = data.draw(st.lists(st.sampled_from(possible_results(tool)), min_size=1, unique=True))
    assert set(make_row(row_label(Row(tuple(results), "")), "", tool).results) == set(results)


WORDS = ["red ", "ace", "king", "hearts", " of ", " or ", "more", "the ", "cups", *"-+,<0136 "]


@given(st.sampled_from(["2d6", "coin", PLAYING, "tarot"]), st.text() | st.lists(st.sampled_from(WORDS)))
def test_any_label_is_refused_or_can_come_up(tool, pieces):
    try:
        row = make_row("".join(pieces), "", tool)
    except PlayError as error:
        assert tool in str(error)
    else:
        check_table(Table(tool, (row,)))
