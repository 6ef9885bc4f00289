"""Seats a companion at the table. Its view is kept beside its state, so it shows before the engine is up."""

from dataclasses import dataclass

from pyodide_games.companions import COMPANIONS
from pyodide_games.options import Json, Options
from pyodide_games.state import Change
from pyodide_games.tools.control import Control, Scene, Surroundings


@dataclass(frozen=True)
class CompanionControl(Control):
    kind = "companion"
    name: str

    def describe(self) -> Json:
        return {**super().describe(), "view": COMPANIONS[self.name].view({})}

    def act(self, action: Options, scene: Scene) -> Change:
        companion = COMPANIONS[self.name]
        before = Options(scene.state.part(self.id, {})).child("state").data
        state, entry = companion.act(dict(before), action, scene.chance)
        part = {"state": state, "view": companion.view(state)}
        return Change({"label": self.label, **entry}, {self.id: part})


def read_companion(options: Options, around: Surroundings) -> list[Control]:
    options.allow("companion")
    name = options.choice("companion", COMPANIONS)
    return [CompanionControl(COMPANIONS[name].LABEL, name)]
