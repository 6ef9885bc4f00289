import pytest

from pyodide_games.setup import read_setup
from rpg200_parser.extract.controls import default_controls
from rpg200_parser.model import Entry, Facts, Players
from tests.engine.seated import table

ANY_DIE = {"roll": "d6", "table": False, "die": [4, 6, 8, 10, 12, 20]}
DICE = {"materials": ("dice",), "dice": (6,)}


@pytest.mark.parametrize(
    ("rules", "facts", "controls"),
    [
        ("Tell a story. It takes ten minutes.", {}, []),
        ("Pay a coin to speak.", {"materials": ("coins",)}, []),
        ("Flip a coin.", {"materials": ("coins",)}, [{"coin": 1}]),
        ("Roll a die.", {"materials": ("dice",)}, [ANY_DIE]),
        ("Roll a die.", DICE, [{"roll": "d6", "table": False}]),
        ("Roll 2d6+Wits.", DICE, [{"roll": "2d6", "table": False, "modifier": True}]),
        ("Roll 2d6, or 4d6 from your pool.", DICE, [{"roll": "2d6", "table": False, "count": True}]),
        ("Roll 2d6.", {**DICE, "tables": (table("2d6", "", "2-12"),)}, [{"roll": "2d6", "table": 1}]),
        ("It takes an hour. Set a timer for three minutes.", {"materials": ("timer",)}, [{"timer": "3m"}]),
        ("Draw a card.", {"materials": ("playing-cards",), "deck": "jokers"}, [{"deck": "jokers"}]),
        (
            "Deal each player six cards.",
            {"materials": ("tarot",), "players": Players(3, 5, "stated")},
            [{"deck": "tarot"}, {"deal": 6, "count": True}, {"players": 3}],
        ),
        (
            "Roll a die, and draw.",
            {"materials": ("dice", "playing-cards"), "tables": (table("playing-cards", "", "red"),)},
            [{"deck": "standard"}, ANY_DIE],
        ),
    ],
)
def test_controls_follow_from_the_text(rules, facts, controls):
    entry = Entry(id="2018/test", year=2018, title="Test", authors=(), rules=rules)
    assert default_controls(entry, Facts(**facts)) == controls


def test_every_game_with_dice_cards_or_a_timer_gets_a_valid_set_up(catalogue):
    for game in catalogue.games:
        setup = read_setup(default_controls(game, game), game.tables)
        assert setup.controls or not {"dice", "playing-cards", "tarot", "timer"} & set(game.materials), (
            game.id
        )
