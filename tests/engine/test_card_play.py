"""Decks, hands, piles and roles."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyodide_games.errors import PlayError
from pyodide_games.tables import check_table, without_named_arcana
from tests.engine.seated import Seated, table

SUITS = table("playing-cards", "Suit", "hearts", "spades", "diamonds", "clubs")
HANDS = ["hand\t1", "hand\t2"]


def history(seated):
    return json.dumps(seated.state["log"])


def test_a_deck_gives_each_card_once_and_then_says_that_it_is_empty():
    seated = Seated({"deck": "standard", "count": 10})
    drawn = [card["name"] for _ in range(6) for card in seated.play("draw:Deck")["cards"]]
    assert len(set(drawn)) == len(drawn) == 52
    with pytest.raises(PlayError, match="The deck is empty"):
        seated.play("draw:Deck")
    seated.play("deck:Deck", do="shuffle")
    assert seated.parts == {}


def test_a_card_says_what_it_means_and_the_odds_follow_the_deck():
    seated = Seated({"deck": "standard"}, tables=[SUITS])
    entry = seated.play("draw:Deck", [14])
    assert (entry["cards"][0]["name"], entry["outcomes"][0]["text"]) == ("Ace of Hearts", "Suit hearts")
    assert seated.odds("draw:Deck") == {
        "Hearts": "4/17",
        **dict.fromkeys(["Spades", "Diamonds", "Clubs"], "13/51"),
    }


def test_neither_history_nor_odds_give_a_hand_away():
    seated = Seated({"deck": "standard"}, {"deal": 5}, {"pile": "Votes", "hidden": True})
    seated.play("deal:5 each")
    seated.play("deck:Deck", do="take", player="1")
    for to in ("discard", "deck", "pile:Votes", HANDS[1]):
        seated.play(do="move", card=seated.at(HANDS[0])[0], to=to)
    assert " of " not in history(seated) and "Deck/" not in history(seated)
    assert set(seated.odds("draw:Deck").values()) == {"1/4"}
    assert (len(seated.at("aside")), seated.at("discard")) == (1, [])


def test_a_played_card_is_shown_with_its_meaning():
    seated = Seated({"deck": "standard"}, {"deal": 1}, {"pile": "Past"}, tables=[SUITS])
    seated.play("deal:1 each", [1, 1])
    entry = seated.play(do="move", card="Deck/as", to="pile:Past")
    assert (entry["label"], entry["text"], entry["cards"][0]["name"]) == (
        "Player 1",
        "To Past",
        "Ace of Spades",
    )
    assert entry["outcomes"][0]["label"] == "Spades"
    with pytest.raises(PlayError, match="has been moved"):
        seated.play(do="move", card="Deck/as", to="table", **{"from": HANDS[0]})


@pytest.mark.parametrize(("players", "each"), [(2, 4), (3, 2)])
def test_dealing_all_shares_evenly(players, each):
    seated = Seated({"deck": list("ABCDEFGH")}, {"deal": "all"}, {"players": players})
    seated.play("deal:All, evenly")
    assert [len(cards) for cards in seated.parts.values()] == [each] * players


def test_a_deal_that_runs_short_deals_nothing():
    decks = [{"deck": "major-arcana"}, {"deck": "minor-arcana"}]
    seated = Seated(*decks, {"deal": {"Major arcana": 3, "Minor arcana": 10}}, {"players": 6})
    with pytest.raises(PlayError, match="Minor arcana has 56 left, too few for 6 lots of 10"):
        seated.play("deal:3 + 10 each")


def test_a_face_down_pile_is_turned_over_card_by_card():
    seated = Seated({"deck": "tarot"}, {"pile": "Fate", "hidden": True}, {"deal": 2, "to": "Fate"})
    seated.play("deal:2 each")
    dealt = set(seated.at("pile:Fate"))
    assert {seated.play(do="turn", pile="pile:Fate")["cards"][0]["id"] for _ in range(2)} == dealt
    with pytest.raises(PlayError, match="Fate is empty"):
        seated.play(do="turn", pile="pile:Fate")


def test_roles_go_one_each_and_fairly():
    seated = Seated({"roles": ["Traitor", "Seer"], "rest": "Villager"}, {"players": 4})
    traitors = Counter()
    for _ in range(200):
        seated.play("roles:Roles")
        hands = {place: card.split("\n")[0] for place, (card,) in seated.parts.items()}
        assert sorted(hands.values()) == ["Roles/Seer", "Roles/Traitor", *["Roles/Villager"] * 2]
        traitors.update(place for place, role in hands.items() if role == "Roles/Traitor")
    assert len(traitors) == 4 and min(traitors.values()) > 30
    assert "Traitor" not in history(seated)
    with pytest.raises(PlayError, match="2 roles for 3 players"):
        Seated({"roles": ["A", "B"]}, {"players": 3}).play("roles:Roles")


def test_written_cards_are_secret_until_drawn():
    seated = Seated({"deck": [], "write": True})
    with pytest.raises(PlayError, match="no cards yet"):
        seated.play("draw:Cards")
    seated.play("deck:Cards", do="write", name="I ate the cake")
    assert "cake" not in history(seated)
    assert seated.play("draw:Cards")["cards"][0]["name"] == "I ate the cake"


def test_a_leaving_players_cards_return_to_the_deck():
    seated = Seated({"deck": list("ABCD"), "count": 4}, {"deal": 2})
    seated.play("deal:2 each")
    theirs = set(seated.at(HANDS[1]))
    seated.play("players:Players", do="remove", player="2")
    assert {card["id"] for card in seated.play("draw:Cards")["cards"]} == theirs


CARDS = [f"Cards/{name}" for name in "ABCDEF"]
ACTIONS = st.one_of(
    st.sampled_from([{"control": "draw:Cards"}, {"control": "deal:1 each"}, {"do": "sweep"}]),
    st.sampled_from(["shuffle", "recycle", "take"]).map(
        lambda verb: {"control": "deck:Cards", "do": verb, "player": "1"}
    ),
    st.fixed_dictionaries(
        {
            "do": st.just("move"),
            "card": st.sampled_from(CARDS),
            "to": st.sampled_from(["deck", "table", "discard", "pile:Heap", "front\t2", *HANDS]),
        }
    ),
)


@given(st.lists(ACTIONS, min_size=5, max_size=20))
def test_no_card_is_ever_in_two_places_and_undo_retraces_every_step(actions):
    seated = Seated({"deck": list("ABCDEF")}, {"deal": 1}, {"pile": "Heap"})
    states = []
    for action in actions:
        before = seated.state
        with suppress(PlayError):
            seated.play(**action)
            states.append(before)
        out = [card for cards in seated.parts.values() for card in cards]
        assert len(out) == len(set(out)) and set(out) <= set(CARDS)
    for state in reversed(states):
        seated.play(do="undo")
        assert seated.state == state


def test_a_card_can_be_chosen_once_and_beats_its_arcana():
    omens = table("tarot", "Omen", "major arcana", "the fool")
    omens = replace(omens, rows=without_named_arcana(omens.rows))
    check_table(omens)
    seated = Seated({"deck": "tarot", "choose": True}, tables=[omens])
    for card, label in {"Tarot/t0": "The Fool", "Tarot/t1": "Other major arcana"}.items():
        assert seated.play("deck:Tarot", do="choose", card=card)["outcomes"][0]["label"] == label
    with pytest.raises(PlayError, match="no longer in the deck"):
        seated.play("deck:Tarot", do="choose", card="Tarot/t0")
