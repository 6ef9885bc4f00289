"""Imports run one way: rpg200, then rpg200_parser, then pyodide_games."""

import ast
import sys
from importlib.resources import files
from pathlib import Path


def imported_by(package):
    names = set()
    for file in Path(str(files(package))).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module)
    return {name.partition(".")[0] for name in names} - sys.stdlib_module_names - {package}


def test_the_engine_imports_only_the_standard_library():
    assert imported_by("pyodide_games") == set()


def test_the_parser_knows_the_engine_but_not_the_site():
    imported = imported_by("rpg200_parser")
    assert "pyodide_games" in imported
    assert imported.isdisjoint({"pelican", "rpg200", "rpg200_theme", "rpg200_content"})
