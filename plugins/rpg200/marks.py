"""How a plugin asks for a stretch of a game's rules to be wrapped in an element."""

from collections.abc import Mapping
from dataclasses import dataclass

from rpg200_parser.model import Span


@dataclass(frozen=True)
class Mark:
    """Marks may nest. One that crosses a line is closed there, and opened again on the next."""

    span: Span
    tag: str
    attributes: Mapping[str, str]
