"""Mechanics that need code. docs/companions.md says how to write another."""

from pyodide_games.companions.base import Companion
from pyodide_games.companions.siege import SiegeCompanion
from pyodide_games.companions.strands import StrandsCompanion

COMPANIONS: dict[str, type[Companion]] = {"siege": SiegeCompanion, "strands": StrandsCompanion}
