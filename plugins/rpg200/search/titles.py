"""Compares the query as a whole with the titles, whatever its spacing and punctuation."""

from collections.abc import Sequence

from rpg200.search.spelling import one_slip_from
from rpg200_parser.text import letters

# Fewer letters than this turn up inside titles, or one slip from them, by chance.
_TELLING_LETTERS = 6
_LONGEST_RESPELT = 60


def _exactly(text: str) -> str:
    return " ".join(text.lower().split())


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
        respellable = telling and len(key) <= _LONGEST_RESPELT and key.isascii()
        slips = one_slip_from(key, filter(str.isascii, self._keys)) if respellable else []
        return {
            game: 1 if other in slips else len(key) / len(other)
            for game, other in enumerate(self._keys)
            if other in slips or (key and (key in other if telling else other.startswith(key)))
        }

    def containing(self, symbols: str) -> list[int]:
        """The games whose title has these emoji or marks, which are no words and so are in no index."""
        return [game for game, title in enumerate(self._titles) if symbols.strip() in title]
