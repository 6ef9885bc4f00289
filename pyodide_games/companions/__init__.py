"""Mechanics that need code. A companion is a module with the functions of `Companion`, listed below."""

from collections.abc import Sequence
from typing import Protocol

from pyodide_games.chance import Chance
from pyodide_games.options import Json, Options


class Companion(Protocol):
    """Its state is plain data that starts as {}. The table stores it, and undoes its changes."""

    LABEL: str

    def act(self, state: Json, action: Options, chance: Chance) -> tuple[Json, Json]:
        """The new state, and an entry for the history: `text`, and `throws` if dice are to be shown.

        Raises PlayError to refuse.
        """

    def view(self, state: Json) -> Sequence[Json]:
        """What to show, as the nodes that js/play/companion.js draws."""


COMPANIONS: dict[str, Companion] = {}
