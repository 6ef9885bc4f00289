"""Joins a script and what it imports into one, so that a page needs fewer round trips."""

import posixpath
import re
from collections.abc import Mapping

from rpg200.errors import CommandError

_IMPORT = re.compile(r"""\bimport\s*(\{(?:\s*\w+\s*(?:,\s*|(?=\})))+\})\s*from\s*"(\.{1,2}/[^"]+)";""")
_EXPORT = re.compile(r"\bexport\s+((?:async\s+)?(?:function|class|const)\s+(\w+))")
_UNJOINABLE = re.compile(r"(?:^|[;}\n])\s*(?:import\b(?!\.meta|\()|export\b)")
_LATE_IMPORT = re.compile(r"\bimport\(")


def join_modules(entry: str, files: Mapping[str, bytes]) -> bytes:
    """Each module keeps its own scope. Only `import { a, b }` and exported declarations are understood."""
    return _join(entry, files, in_place=False)[0].encode()


def join_neighbours(entry: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files, with `entry` holding what it imports from its own folder, and exporting all that they do.

    No code changes folder, so `import()` and `import.meta` keep their meaning. The other modules of that
    folder now import from `entry`, and so share its state.
    """
    script, scopes = _join(entry, files, in_place=True)
    folder = posixpath.dirname(entry)
    parts = [name for name in scopes if posixpath.dirname(name) == folder]
    for name in parts:
        script += f"export const{{{_exports(files[name].decode())}}}={scopes[name]};\n"
    addresses = re.compile("|".join(re.escape(f'"./{posixpath.basename(name)}"') for name in parts).encode())
    address = f'"./{posixpath.basename(entry)}"'.encode()
    others = {
        name: addresses.sub(address, data) if posixpath.dirname(name) == folder else data
        for name, data in files.items()
        if name not in parts
    }
    return {**others, entry: script.encode()}


def _exports(source: str) -> str:
    return ",".join(found[2] for found in _EXPORT.finditer(source))


def _join(entry: str, files: Mapping[str, bytes], in_place: bool) -> tuple[str, dict[str, str]]:
    """The script, and by module the constant in it that holds its exports."""
    scopes: dict[str, str] = {}
    parts: list[str] = []

    def add(address: str, importers: tuple[str, ...]) -> str:
        folder = posixpath.dirname(importers[-1]) if importers else ""
        name = posixpath.normpath(posixpath.join(folder, address))
        if name in importers:
            raise CommandError(f"{name} imports itself, by way of {importers[-1]}. Break the cycle.")
        if name in scopes:
            return scopes[name]
        if in_place and posixpath.dirname(name) != posixpath.dirname(entry):
            parts.append(f'import*as ${len(scopes)} from"{address}";\n')
        else:
            source = _IMPORT.sub(
                lambda found: f"const{found[1]}={add(found[2], (*importers, name))};", files[name].decode()
            )
            body = _EXPORT.sub(r"\1", source)
            if _UNJOINABLE.search(body) or (not in_place and _LATE_IMPORT.search(body)):
                raise CommandError(f"{name} can't be joined. Use `import {{ a }}` and export declarations.")
            parts.append(f"const ${len(scopes)}=(()=>{{{body}\nreturn{{{_exports(source)}}}}})();\n")
        scopes[name] = f"${len(scopes)}"
        return scopes[name]

    add(entry, ())
    return "".join(parts), scopes
