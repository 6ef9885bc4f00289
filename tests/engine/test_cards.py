from pyodide_games.cards import CARDS, JOKERS, MAJORS, MINORS, STANDARD, TAROT


def test_the_decks_are_whole_and_share_no_id():
    assert [len(deck) for deck in (STANDARD, JOKERS, MAJORS, MINORS, TAROT)] == [52, 2, 22, 56, 78]
    assert len(CARDS) == len({card.name for card in CARDS.values()}) == 132


def test_stored_ids_keep_their_meaning():
    names = {
        "ah": "Ace of Hearts",
        "10s": "10 of Spades",
        "jr": "Red Joker",
        "t0": "The Fool",
        "t11": "Justice",
        "tnw": "Knight of Wands",
        "tkw": "King of Wands",
    }
    assert {card_id: CARDS[card_id].name for card_id in names} == names


def test_results_run_from_the_most_specific():
    assert CARDS["qh"].results == ("queen of hearts", "queen", "hearts")
    assert CARDS["jb"].results == ("black joker", "joker")
    assert CARDS["t15"].results == ("devil",)
