"""The words that show each material of the vocabulary, but for dice and decks."""

from dataclasses import dataclass

from rpg200_parser.extract.passage import Cue
from rpg200_parser.extract.signs import household, pieces, props, stationery


@dataclass(frozen=True)
class Signs:
    """`sure` cues count anywhere. `things` count in a list of needs, or where a player handles one."""

    sure: tuple[Cue, ...]
    things: str = ""


SIGNS = {
    "index-cards": Signs(stationery.INDEX_CARDS),
    "paper": Signs(stationery.PAPER, stationery.PAPER_THINGS),
    "coins": Signs(pieces.COINS, pieces.COIN_THINGS),
    "tokens": Signs(pieces.TOKENS, pieces.TOKEN_THINGS),
    "timer": Signs(pieces.TIMER, pieces.TIMER_THINGS),
    "device": Signs(household.DEVICE, household.DEVICE_THINGS),
    "books": Signs(household.BOOKS, household.BOOK_THINGS),
    "food": Signs(household.FOOD, household.FOOD_THINGS),
    "fire": Signs(household.FIRE, household.FIRE_THINGS),
    "jenga": Signs(pieces.JENGA),
    "other": Signs(props.PROPS, props.PROP_THINGS),
}
