"""Things in a game's list of needs that are none of the usual materials."""

import re

from rpg200_parser.extract.numbers import NUMBER
from rpg200_parser.extract.passage import Hit, Passage

_LONGEST_ITEM_WORDS = 5
_ITEM = re.compile(r"(?:[^,;:&(]|\([^)]*\))+")
_WORD = re.compile(r"[a-z]+")
# Dice, decks and people have rules of their own, and the rest are not things.
_NOT_A_PROP = re.compile(
    r"\bd\d|\dd|\b(?:di[ce]e?|sided|cards?|decks?|tarot|arcana|jokers?|suit|players?|people|persons?"
    r"|friends?|participants?|gm|dm|mc|master"
    r"|narrator|yourself|you|your|each|hours?|imagination|creativity|wits|sense|spirit|space|place|room"
    r"|table|surface|something|eraser"
    r"|tools?|implements?|utensils?|colou?rs?|optional\w*|if|to|that|which|nothing|none|for|are|other"
    r"|gamemaster|storyteller|npcs|story|knowledge|help|voices"
    r"|objective|goal|night|many|rubbers|safety|door|what|name|way|whatever|between|notepads|pencils?)\b"
    r"|\d ?[-+]"
    # What is counted is more often a role than a thing.
    rf"|^\W*{NUMBER}"
)


def find_unlisted_prop(rules: Passage, known_words: frozenset[str]) -> Hit | None:
    """The first short item of a list of needs that has none of the words by which materials are known."""
    if not any(sentence.kit_start for sentence in rules.sentences):
        return None  # a list with no heading is too doubtful
    for sentence in rules.sentences:
        if sentence.kit_start is None:
            continue
        for item in _ITEM.finditer(sentence.text.replace(" and ", " &   "), sentence.kit_start):
            words = _WORD.findall(item[0])
            is_short = 0 < len(words) <= _LONGEST_ITEM_WORDS and len(max(words, key=len)) > 2
            if is_short and known_words.isdisjoint(words) and not _NOT_A_PROP.search(item[0]):
                return Hit(rules, sentence, item)
    return None
