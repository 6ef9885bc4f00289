"""Which of Pyodide's standard library ships, and the guard that holds the engine to it."""

import ast
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from rpg200.errors import CommandError

# The engine may import these. Add a name here, and what it needs in turn to _SUPPORT.
ENGINE_MAY_IMPORT = frozenset(
    """
    __future__ abc array base64 bisect collections collections.abc contextlib copy dataclasses decimal enum
    fractions functools heapq importlib itertools json math numbers operator pkgutil random re secrets string
    sys textwrap time types typing unicodedata
    """.split()  # noqa: SIM905
)

# What those import, and what Pyodide imports as it starts. `name.*` is a package with all its modules.
# Modules that are built or frozen into the interpreter, such as `os`, need no file.
_SUPPORT = frozenset(
    """
    _colorize _opcode_metadata _py_warnings _pyodide.* _weakrefset annotationlib ast codeop contextvars
    copyreg dis encodings encodings.aliases encodings.ascii encodings.cp437 encodings.latin_1
    encodings.unicode_escape encodings.utf_8 hashlib hmac importlib._abc importlib.abc inspect json.decoder
    json.encoder json.scanner keyword linecache opcode pyodide pyodide._state pyodide.code pyodide.ffi re.*
    reprlib struct token tokenize traceback warnings weakref
    """.split()  # noqa: SIM905
)

# Pyodide starts by setting up an event loop and a package loader, which import half of what would ship.
# The engine uses neither, so these offer only the names that the start touches. Their imports stay,
# because Pyodide makes a snapshot only while Python holds just these objects of JavaScript's.
_STAND_INS = {
    "asyncio.py": b"",
    "pyodide/webloop.py": b"""
from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
""",
    "pyodide/_package_loader.py": b"""
from pyodide_js import loadedPackages
class _Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = _Folder()
def init_loaded_packages(): pass
""",
}


def module_name(path: str) -> str:
    """`a/b.py`, `a/b.pyc` and `a/b/__init__.py` are all `a.b`."""
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _ships(module: str) -> bool:
    names = {module, f"{module}.*", f"{module.rpartition('.')[0]}.*"}
    return not names.isdisjoint(ENGINE_MAY_IMPORT | _SUPPORT)


def library_sources(pyodide: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as stock:
        names = [name for name in stock.namelist() if name.endswith(".py") and _ships(module_name(name))]
        return {name: stock.read(name) for name in names} | _STAND_INS


def check_imports(engine: Mapping[str, bytes]) -> None:
    """Fails the build, because otherwise the first to learn of a missing module would be a player."""
    for path, source in engine.items():
        for line, module in _imports(ast.parse(source, path)):
            if module not in ENGINE_MAY_IMPORT and module.partition(".")[0] != path.partition("/")[0]:
                raise CommandError(
                    f"{path}, line {line}, imports {module}, which is trimmed from the browser's Python. "
                    f"Do without it, or add it to ENGINE_MAY_IMPORT in {__name__}."
                )


def _imports(tree: ast.AST) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.lineno, node.module
