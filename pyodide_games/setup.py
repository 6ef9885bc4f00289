"""How a game's table is laid out: its controls, in order."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Setup:
    controls: tuple[object, ...] = ()
