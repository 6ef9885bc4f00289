"""Compares the query as a whole with the titles, whatever its spacing and punctuation."""

import re
from collections.abc import Sequence

from lunr.token_set import TokenSet

from rpg200_parser.text import letters

# Fewer letters than this turn up inside titles, or one slip from them, by chance.
_TELLING_LETTERS = 6
_RESPELLABLE = re.compile("[a-z0-9]{6,60}")


def _exactly(text: str) -> str:
    return " ".join(text.lower().split())


def _one_slip_from(word: str, known: Sequence[str]) -> list[str]:
    """Those of `known` that are a letter added, lost, changed or swapped from `word`."""
    # A slip leaves one half of the word whole. Checking that first keeps lunr's automaton small.
    middle = len(word) // 2
    head, tail = word[: middle - 1], word[middle:]
    likely = {
        other
        for other in known
        if abs(len(other) - len(word)) <= 1 and (other.startswith(head) or other.endswith(tail))
    }
    return list(TokenSet.from_list(sorted(likely)).intersect(TokenSet.from_fuzzy_string(word, 1)).to_list())


class Titles:
    def __init__(self, titles: Sequence[str]) -> None:
        self._titles = titles
        self._keys = [letters(title) for title in titles]

    def named(self, text: str) -> list[int]:
        """The games with this title. Those that also have its spacing and punctuation come first."""
        key = letters(text)
        alike = [game for game, other in enumerate(self._keys) if other == key]
        same = [game for game in alike if _exactly(self._titles[game]) == _exactly(text)]
        return same + [game for game in alike if key and game not in same]

    def resembling(self, text: str) -> dict[int, float]:
        """How much of a game's title the text is, from 0 to 1, where it is the start, a part or a typo."""
        key = letters(text)
        telling = len(key) >= _TELLING_LETTERS
        slips = _one_slip_from(key, self._keys) if _RESPELLABLE.fullmatch(key) else []
        return {
            game: 1 if other in slips else len(key) / len(other)
            for game, other in enumerate(self._keys)
            if other in slips or (key and (key in other if telling else other.startswith(key)))
        }

    def containing(self, symbols: str) -> list[int]:
        """The games whose title has these emoji or marks, which are no words and so are in no index."""
        return [game for game, title in enumerate(self._titles) if symbols.strip() in title]
