"""Joins a script and all that it imports into one, for a page to carry inside itself."""

import posixpath
import re
from collections.abc import Mapping

from rpg200.errors import CommandError

_IMPORT = re.compile(r"""\bimport\s*(\{(?:\s*\w+\s*(?:,\s*|(?=\})))+\})\s*from\s*"(\.{1,2}/[^"]+)";""")
_EXPORT = re.compile(r"\bexport\s+((?:async\s+)?(?:function|class|const)\s+(\w+))")
_UNJOINABLE = re.compile(r"(?:^|[;}\n])\s*(?:import\b(?!\.meta)|export\b)|\bimport\(")


def join_modules(entry: str, files: Mapping[str, bytes]) -> bytes:
    """Each module keeps its own scope. Only `import { a, b }` and exported declarations are understood."""
    scopes: dict[str, str] = {}
    parts: list[str] = []

    def add(name: str, importers: tuple[str, ...]) -> str:
        if name in importers:
            raise CommandError(f"{name} imports itself, by way of {importers[-1]}. Break the cycle.")
        if name not in scopes:
            folder, trail = posixpath.dirname(name), (*importers, name)
            source = _IMPORT.sub(
                lambda found: (
                    f"const{found[1]}={add(posixpath.normpath(posixpath.join(folder, found[2])), trail)};"
                ),
                files[name].decode(),
            )
            exported = ",".join(found[2] for found in _EXPORT.finditer(source))
            source = _EXPORT.sub(r"\1", source)
            if _UNJOINABLE.search(source):
                raise CommandError(f"{name} can't be joined. Use `import {{ a }}` and export declarations.")
            scopes[name] = f"${len(scopes)}"
            parts.append(f"const {scopes[name]}=(()=>{{{source}\nreturn{{{exported}}}}})();\n")
        return scopes[name]

    add(entry, ())
    return "".join(parts).encode()
