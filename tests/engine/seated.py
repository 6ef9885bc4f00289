"""A table that a test plays at through the bridge, as the page does."""

import json
from random import Random

from pyodide_games.bridge import handle, page_data
from pyodide_games.errors import PlayError
from pyodide_games.labels import make_row
from pyodide_games.setup import read_setup
from pyodide_games.tables import Table


def table(tool, name, *labels):
    return Table(tool, tuple(make_row(label, f"{name} {label}", tool) for label in labels), name)


class Seated:
    def __init__(self, *controls, tables=()):
        self.data = page_data(read_setup(controls, tables))
        self.state = {"parts": {}, "log": [], "undo": []}
        self.chance = Random(1).randrange

    def ask(self, ask, action, chance=None):
        request = {
            "ask": ask,
            "format": 1,
            "setup": self.data["setup"],
            "state": self.state,
            "action": action,
        }
        answer = json.loads(handle(json.dumps(request), chance or self.chance))
        if "error" in answer:
            raise PlayError(answer["error"])
        return answer

    def play(self, control=None, faces=None, **action):
        """Returns the new entry. `faces` are what the dice show."""
        script = iter(faces or ())
        chance = (lambda sides: next(script) - 1) if faces else None
        self.state = self.ask("act", {"control": control, **action} if control else action, chance)["state"]
        return self.state["log"][-1] if self.state["log"] else None

    def odds(self, control, **dials):
        lines = self.ask("odds", {"control": control, "dials": dials})["lines"]
        return {line["label"]: line["fraction"] for line in lines}

    @property
    def parts(self):
        return self.state["parts"]

    def at(self, place):
        return self.parts.get(f"at:{place}", [])
