"""Keeps the last index in the user's cache, so that `rpg200 search` needn't read the book each time."""

import json
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from rpg200.search.index import Index
from rpg200.site.recipe import Recipe
from rpg200.vendor import cache_root

_TABLE = "table.json"


def load_index(archive: Path | None = None, editorial: Path | None = None) -> Index:
    """The kept index if it was made from these very sources, and otherwise a new one."""
    file = cache_root() / "search-index.zip"
    stamp = json.dumps(Recipe(archive=archive, editorial=editorial).record()).encode()
    with suppress(OSError, zipfile.BadZipFile, KeyError), zipfile.ZipFile(file) as kept:
        if kept.comment == stamp:
            files = {name: kept.read(name) for name in kept.namelist()}
            return Index(json.loads(files[_TABLE]), files.__getitem__)

    # Imported late: a kept index needs no parser.
    from rpg200.search.build import build_index, compact_json
    from rpg200.sources import load_catalogue

    built = build_index(load_catalogue(archive=archive, editorial=editorial).games)
    with suppress(OSError):  # without a cache, searching is only slower
        _keep({**built.files, _TABLE: compact_json(built.table).encode()}, stamp, file)
    return built.open()


def _keep(files: dict[str, bytes], stamp: bytes, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".partial-") as scratch:
        draft = Path(scratch) / file.name
        with zipfile.ZipFile(draft, "w") as kept:
            kept.comment = stamp
            for name, data in files.items():
                kept.writestr(name, data)
        draft.replace(file)
