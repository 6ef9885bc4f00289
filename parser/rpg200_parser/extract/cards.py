"""Which deck a game is played with."""

from rpg200_parser.extract.numbers import NUMBER
from rpg200_parser.extract.passage import Cue, Hit, Passage, first_hit

_SUITS = ("heart", "diamond", "club", "spade")
_TAROT_SUITS = frozenset({"cups", "wands", "pentacles", "swords"})

# "Arcana" alone is also a skill, and a deck offered among others is not needed.
_TAROT = Cue(
    "tarot tarots arcana",
    r"\btarots?\b|\b(?:major|minor) arcana",
    unless=r"\bor (?:an? |even )?tarot|\btarot(?: cards| deck)?,? (?:or|if)\b(?! similar)|\boptional|\betc\b",
)
_TAROT_SUIT = Cue("pentacles")
_MINOR_WORDS = _TAROT_SUITS | {"minor", "minors", "suit", "suits", "78"}
_MAJOR_ALONE = Cue(
    "major",
    r"\b(?:only|just|use|using|take|shuffle|needs?|requires?|from|of|the 22)\b[\w ']{0,20}\bmajor arcana"
    r"|major arcana (?:only|deck|cards)",
)

_NAMED = Cue(
    "playing poker standard 52 54 regular normal french bridge ordinary traditional",
    r"\bplaying[ -]cards?\b(?<!\bby playing cards)|\b(?:poker|bridge|french)[ -](?:cards?|deck)"
    r"|\b5[24][ -](?:cards?|deck)"
    r"|\bdeck of 5[24]|\b(?:standard|regular|normal|ordinary|traditional) (?:card )?deck",
)
_PARTS = Cue(
    "joker jokers ace aces face court spades spade suit suits blackjack poker red black jack jacks",
    r"\b(?:jokers?|aces?|(?:face|court)[ -]?cards?|spades?|suits?|blackjack|poker hand"
    r"|(?:red|black) cards?|jacks?)\b",
)
_DECK = Cue("deck decks pack", r"\b(?:deck|pack)s? of (?:\w+ )?cards\b|\bcard deck\b|\bshuffled deck\b")
_CARD_WORDS = frozenset({"card", "cards", "deck", "decks"})
# Cards that the players write, or that come from another game.
_OTHER_CARDS = Cue(
    "index note notecard notecards blank write writes hanafuda uno dixit magic trading artwork print",
    r"\b(?:index|note|blank)[ -]?cards?|\bwrites?\b.*\bcards?\b|\b(?:hanafuda|uno|dixit|artwork)\b"
    r"|\b(?:magic|trading) cards?|\bprint\b.*\bcards\b",
)
# A card with a name, such as "a Crime Card", is the game's own.
_DRAWN = Cue(
    "card cards",
    rf"\b(?:draw(?:s|ing)?|deals?|dealt|takes?|turns?(?: over)?|flips?|plays?(?= the top))"
    rf"\b[\w ]{{0,20}}\b(?:a|top|first"
    rf"|{NUMBER}) cards?\b",
)

_JOKERS = Cue("joker jokers 54", r"\bjokers?\b|\b54\b")
_NO_JOKERS = Cue(
    "joker jokers",
    r"\b(?:no|without|remov\w+|minus|sans|discard|exclud\w+|take out|except"
    r"|ignore)\b(?! (?:one|a) joker)[\w ,(+]{0,25}\bjokers?"
    r"|\bjokers? (?:are )?(?:removed|excluded|out|optional)|\bjoker-?less",
)


def find_tarot(rules: Passage) -> Hit | None:
    if hit := _TAROT.first(rules):
        return hit
    return _TAROT_SUIT.first(rules) if len(_TAROT_SUITS & rules.words) > 2 else None


def find_playing_cards(rules: Passage) -> Hit | None:
    """The words that call for a standard deck, even if only its suits give it away."""
    suits = sum(suit in rules.words or f"{suit}s" in rules.words for suit in _SUITS)
    if find_tarot(rules):
        # A tarot deck has suits, aces and court cards of its own.
        return first_hit((_NAMED, _PARTS), rules) if suits > 1 else None
    if hit := _NAMED.first(rules):
        return hit
    has_cards = not _CARD_WORDS.isdisjoint(rules.words)
    if (has_cards or suits > 2 or "blackjack" in rules.words) and (hit := _PARTS.first(rules)):
        return _DECK.first(rules) or hit
    return None if _OTHER_CARDS.first(rules) else first_hit((_DECK, _DRAWN), rules)


def find_deck(rules: Passage, playing_cards: Hit | None, tarot: Hit | None) -> tuple[str, Hit] | None:
    """A key of `vocabulary.DECKS`. Of two decks, the tarot is the rarer and so the one named."""
    if tarot:
        if _MINOR_WORDS.isdisjoint(rules.words) and (hit := _MAJOR_ALONE.first(rules)):
            return "major-arcana", hit
        return "tarot", tarot
    if playing_cards:
        if hit := _NO_JOKERS.first(rules):
            return "standard", hit
        if hit := _JOKERS.first(rules):
            return "jokers", hit
        return "standard", playing_cards
    return None
