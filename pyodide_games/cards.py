"""The playing cards and the tarot, and the results by which a card selects a table's row."""

from dataclasses import dataclass

_PIPS = ("ace", *map(str, range(2, 11)))
SUITS = ("spades", "hearts", "diamonds", "clubs")
RED_SUITS = ("hearts", "diamonds")
BLACK_SUITS = ("spades", "clubs")
RANKS = (*_PIPS, "jack", "queen", "king")
TAROT_SUITS = ("wands", "cups", "swords", "pentacles")
TAROT_RANKS = (*_PIPS, "page", "knight", "queen", "king")

# In the Rider-Waite order, where Strength is 8 and Justice 11.
_MAJOR_NAMES = (
    "The Fool, The Magician, The High Priestess, The Empress, The Emperor, The Hierophant, The Lovers, "
    "The Chariot, Strength, The Hermit, Wheel of Fortune, Justice, The Hanged Man, Death, Temperance, "
    "The Devil, The Tower, The Star, The Moon, The Sun, Judgement, The World"
)


@dataclass(frozen=True)
class Card:
    """`id` is stored with a table's state, so it never changes.

    A joker has the rank `joker` and no suit. A major arcanum has neither. `number` is a card's place in its
    suit, with the ace as 1, or a major's own number; a joker has none.
    """

    id: str
    name: str
    suit: str | None = None
    rank: str | None = None
    number: int | None = None

    @property
    def results(self) -> tuple[str, ...]:
        """The results that this card is, most specific first: "queen of hearts", "queen", "hearts"."""
        return tuple(filter(None, (self.name.lower().removeprefix("the "), self.rank, self.suit)))


def _suited(suits: tuple[str, ...], ranks: tuple[str, ...], prefix: str) -> tuple[Card, ...]:
    def code(rank: str) -> str:
        return rank if rank.isdigit() else "n" if rank == "knight" else rank[0]

    return tuple(
        Card(f"{prefix}{code(rank)}{suit[0]}", f"{rank.title()} of {suit.title()}", suit, rank, number)
        for suit in suits
        for number, rank in enumerate(ranks, 1)
    )


STANDARD = _suited(SUITS, RANKS, "")
JOKERS = (Card("jr", "Red Joker", rank="joker"), Card("jb", "Black Joker", rank="joker"))
MAJORS = tuple(Card(f"t{n}", name, number=n) for n, name in enumerate(_MAJOR_NAMES.split(", ")))
MINORS = _suited(TAROT_SUITS, TAROT_RANKS, "t")
TAROT = MAJORS + MINORS

CARDS = {card.id: card for card in STANDARD + JOKERS + TAROT}
# Every card that a table with this tool can be asked about.
CARDS_BY_TOOL = {"playing-cards": STANDARD + JOKERS, "tarot": TAROT}
