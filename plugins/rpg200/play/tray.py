"""A page's tray, and the marks that tie a game's rules to it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from pyodide_games.bridge import page_data
from pyodide_games.expression import Expression
from pyodide_games.options import Json
from pyodide_games.prose import Mention, find_dice
from pyodide_games.setup import Setup
from pyodide_games.tools.control import of_kind
from pyodide_games.tools.outcomes import row_id
from pyodide_games.tools.rolls import Roll
from rpg200.marks import Mark
from rpg200_parser.model import Game, Span


@dataclass(frozen=True)
class Tray:
    data: Json

    @classmethod
    def of(cls, key: str, setup: Setup, written_rolls: Iterable[Expression] = ()) -> "Tray":
        """`key` is the name that its state is stored under."""
        return cls({"key": key, **page_data(setup, written_rolls)})

    @property
    def json(self) -> Markup:
        # Unsorted, unlike `tojson`: the order of a deal's decks counts.
        return htmlsafe_json_dumps(self.data, json.dumps, ensure_ascii=False, separators=(",", ":"))

    @property
    def _controls(self) -> list[Json]:
        return list(self.data["controls"])

    @property
    def main(self) -> Json:
        """The first control that has a button, or else the first of all."""
        return next((control for control in self._controls if "verb" in control), self._controls[0])

    @property
    def has_bar(self) -> bool:
        """Whether the main control shows while the tray is closed."""
        return "verb" in self.main or (self.main["kind"] == "counter" and not self.main["each"])

    @property
    def has_companion(self) -> bool:
        return any(control["kind"] == "companion" for control in self._controls)

    def control(self, control_id: str) -> Json:
        return next(control for control in self._controls if control["id"] == control_id)


def game_tray(game: Game) -> Tray | None:
    if not game.setup.controls:
        return None
    written = [mention.expression for mention in find_dice(game.rules) if not _own_roll(game, mention)]
    return Tray.of(game.id, game.setup, written)


def rule_marks(game: Game) -> list[Mark]:
    """Outcome rows to light up, and dice to tap. A game without a tray has none."""
    if not game.setup.controls:
        return []
    rows = [
        Mark(Span(*row.span), "span", {"data-row": row_id(table_index, row_index)})
        for table_index, table in enumerate(game.setup.tables)
        for row_index, row in enumerate(table.rows)
        if row.span
    ]
    return rows + [_dice_mark(game, mention) for mention in find_dice(game.rules)]


def _own_roll(game: Game, mention: Mention) -> Roll | None:
    """The game's one control for these dice. Tapping them then uses its modifier and its table."""
    rolls = [roll for roll in of_kind(game.setup.controls, Roll).values() if roll.is_only(mention.expression)]
    return rolls[0] if len(rolls) == 1 else None


def _dice_mark(game: Game, mention: Mention) -> Mark:
    span, roll = Span(*mention.span), _own_roll(game, mention)
    target = {"data-control": roll.id} if roll else {"data-notation": str(mention.expression)}
    attributes = {"class": "inline-dice", "data-play": "", "disabled": "", "title": "Roll", **target}
    return Mark(span, "button", attributes)
