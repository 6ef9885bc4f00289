"""Replaces words throughout a game, and keeps every span on the words that it marked."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar

from rpg200_parser.model import Game, Span

T = TypeVar("T")

# Fields that hold a key for programs, never prose.
_KEYS = frozenset(
    {"id", "kind", "text_source", "honour", "materials", "dice", "deck", "tags"}
    | {"fact", "value", "origin", "basis", "topic", "tool", "results"}
)


@dataclass(frozen=True)
class Redaction:
    """`replacements` has the new text for each pattern. Of two that match at one place, the earlier wins."""

    replacements: Mapping[re.Pattern[str], str]

    def _edits(self, text: str) -> list[tuple[Span, str]]:
        found = [
            (Span(*match.span()), new)
            for pattern, new in self.replacements.items()
            for match in pattern.finditer(text)
        ]
        edits: list[tuple[Span, str]] = []
        for span, new in sorted(found, key=lambda edit: edit[0].start):
            if not edits or span.start >= edits[-1][0].end:
                edits.append((span, new))
        return edits

    def of_text(self, text: str) -> str:
        for span, new in reversed(self._edits(text)):
            text = text[: span.start] + new + text[span.end :]
        return text

    def of_record(self, record: T) -> T:
        """For a dataclass that has no spans."""
        redacted: T = _rewritten(record, self.of_text, lambda span: span)
        return redacted

    def of_game(self, game: Game) -> Game:
        edits = self._edits(game.rules)
        rules = self.of_text(game.rules)

        def move(span: Span) -> Span:
            return Span(_moved(span.start, edits), _moved(span.end, edits))

        redacted: Game = _rewritten(game, self.of_text, move, (game.rules, rules))
        return redacted


def _moved(position: int, edits: Sequence[tuple[Span, str]]) -> int:
    """A position within replaced words goes to the end of their replacement."""
    return position + sum(
        len(new) - (min(position, span.end) - span.start) for span, new in edits if span.start < position
    )


def _rewritten(
    root: Any, reword: Callable[[str], str], move: Callable[[Span], Span], rules: tuple[str, str] = ("", "")
) -> Any:
    """Walks every field, so that one added to the model later cannot carry a name through."""
    old_rules, new_rules = rules

    def rewrite(value: Any, name: str = "", quoted: Span | None = None) -> Any:
        if value is None or name in _KEYS:
            return value
        if isinstance(value, Span) or name == "span":
            return move(Span(*value))
        if isinstance(value, str):
            # A quotation may begin or end in the middle of a name, so it is cut anew.
            return move(quoted).of(new_rules) if quoted and quoted.of(old_rules) == value else reword(value)
        if type(value) in (tuple, list):
            return type(value)(map(rewrite, value))
        if isinstance(value, Mapping):
            return {key: rewrite(member, key) for key, member in value.items()}
        if is_dataclass(value) and not isinstance(value, type):
            place = getattr(value, "span", None)
            span = place and Span(*place)
            return replace(
                value, **{f.name: rewrite(getattr(value, f.name), f.name, span) for f in fields(value)}
            )
        return value

    return rewrite(root)
