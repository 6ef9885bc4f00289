"""Timers and stopwatches. They keep the moment at which they began, so no tick can be missed."""

import re
from dataclasses import dataclass

from pyodide_games.options import Json, Options
from pyodide_games.state import Change, State
from pyodide_games.tools.control import Control, Scene, Surroundings
from pyodide_games.tools.dials import Dial

_LENGTH = re.compile(r"(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?", re.ASCII)
_LONGEST = 7 * 24 * 3600
_USUAL_SECONDS = (5, 10, 15, 20, 30, 45, 90)
_USUAL_MINUTES = (*range(1, 11), 12, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120, 180)
_SAYS = {"start": "Started", "pause": "Paused", "resume": "Running again", "reset": "Reset"}


@dataclass(frozen=True)
class Timer(Control):
    """Its part is {"since": ms} while it runs, and {"spent": ms} while paused. A stopwatch has no length."""

    kind = "timer"
    length: Dial | None

    def describe(self) -> Json:
        dials = [self.length.describe()] if self.length else []
        return {**super().describe(), "verb": "Start", "dials": dials, "says": _SAYS, "quick": True}

    def act(self, action: Options, scene: Scene) -> Change:
        verb = action.choice("do", _SAYS, "start")
        now = action.number("now", low=0, high=2**53)
        kept = State(scene.state.part(self.id, {}))
        spent = kept.part("spent", now - kept.part("since", now))
        parts = {"start": {"since": now}, "pause": {"spent": spent}, "resume": {"since": now - spent}}
        return Change(self.says(_SAYS[verb]), {self.id: parts.get(verb)})


def read_timer(options: Options, around: Surroundings) -> list[Control]:
    options.allow("timer", "label")
    written = options.text("timer")
    if written == "stopwatch":
        return [Timer(options.text("label", "Stopwatch"), None)]
    hours, minutes, seconds = (
        map(int, match.groups("0")) if (match := _LENGTH.fullmatch(written)) else [0] * 3
    )
    length = 3600 * hours + 60 * minutes + seconds
    if not 0 < length <= _LONGEST:
        raise options.error(
            "timer",
            f'expected "stopwatch", or up to a week as in "30s", "15m" or "1h30m", found {written!r}.',
        )
    choices = tuple(sorted({length, *_USUAL_SECONDS, *(60 * minutes for minutes in _USUAL_MINUTES)}))
    dial = Dial("length", "Length", length, choices[0], choices[-1], choices, "time")
    return [Timer(options.text("label", "Timer"), dial)]
