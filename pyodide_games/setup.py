"""How a game's table is laid out: its controls, in order. docs/controls.md describes the format."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from pyodide_games.errors import PlayError
from pyodide_games.options import Options
from pyodide_games.tables import Table
from pyodide_games.tools.coins import read_coin
from pyodide_games.tools.companion import read_companion
from pyodide_games.tools.control import Control, Surroundings, of_kind
from pyodide_games.tools.counters import read_clocks, read_counters
from pyodide_games.tools.dealing import read_deal, read_roles
from pyodide_games.tools.decks import read_deck, read_draw, read_piles
from pyodide_games.tools.outcomes import named_tables
from pyodide_games.tools.players import Players, read_players
from pyodide_games.tools.rolls import read_roll
from pyodide_games.tools.timers import read_timer

MAX_CONTROLS = 40

# In the order of reading: a kind may refer to those before it.
_READERS: dict[str, Callable[[Options, Surroundings], list[Control]]] = {
    "players": read_players,
    "counter": read_counters,
    "clock": read_clocks,
    "pile": read_piles,
    "deck": read_deck,
    "draw": read_draw,
    "deal": read_deal,
    "roles": read_roles,
    "roll": read_roll,
    "coin": read_coin,
    "timer": read_timer,
    "companion": read_companion,
}


@dataclass(frozen=True)
class Setup:
    """`source` and `tables` are what the `controls` were read from."""

    controls: tuple[Control, ...] = field(default=(), hash=False)
    source: tuple[Mapping[str, object], ...] = field(default=(), hash=False)
    tables: tuple[Table, ...] = ()


def read_setup(controls: Sequence[Mapping[str, object]], tables: Sequence[Table]) -> Setup:
    """Raises PlayError, naming the control and the key, for anything that the format doesn't allow."""
    if len(controls) > MAX_CONTROLS:
        raise PlayError(f"A table has at most {MAX_CONTROLS} controls, not {len(controls)}.")
    written = [_classify(number, control) for number, control in enumerate(controls, 1)]
    around = Surroundings(
        tables=tables,
        claimed=frozenset(index for _, options in written for index in named_tables(options, tables)),
        drawn=frozenset(options.text("from", "") or None for kind, options in written if kind == "draw"),
    )
    read: dict[int, list[Control]] = {}
    for index in sorted(range(len(written)), key=lambda index: list(_READERS).index(written[index][0])):
        kind, options = written[index]
        read[index] = _READERS[kind](options, around)
        for control in read[index]:
            if any(other.id == control.id for other in around.controls):
                raise options.error(
                    kind, f'there is already a {control.kind} "{control.label}". Label it anew.'
                )
            around = replace(around, controls=(*around.controls, control))
    ordered = [control for index in sorted(read) for control in read[index]]
    if sum(control.kind == "companion" for control in ordered) > 1:
        raise PlayError("A table has room for one companion. Remove the others.")
    if any(control.needs_players for control in ordered) and not of_kind(ordered, Players):
        ordered += read_players(Options({"players": 2}), around)
    return Setup(tuple(ordered), tuple(controls), tuple(tables))


def _classify(number: int, control: object) -> tuple[str, Options]:
    kinds = [kind for kind in _READERS if kind in control] if isinstance(control, Mapping) else []
    if len(kinds) != 1 or not isinstance(control, Mapping):
        raise PlayError(
            f"control {number}: expected a {{ table }} with exactly one of the keys {', '.join(_READERS)}; "
            f"found {' and '.join(kinds) or 'none'}."
        )
    return kinds[0], Options(control, f"control {number} ({kinds[0]}): ")
