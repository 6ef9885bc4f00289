"""Prepares the theme's scripts and styles, under a folder named by their content."""

import hashlib
import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import rcssmin
import rjsmin

import rpg200_theme
from rpg200.pages.typeface import typeface_files
from rpg200.site.icons import icon_styles
from rpg200.site.joining import join_neighbours
from rpg200.vendor import LUNR, npm_package

_INLINED = ("css/finder.css", "js/finder/", "vendor/lunr.min.js")
_STATIC_IMPORT = re.compile(r"""\b(?:from|import)\s*["'](\.{1,2}/[^"']+)["']""")


def fingerprint(files: Mapping[str, bytes]) -> str:
    """A short name that changes whenever any of the files does."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:10]


@dataclass(frozen=True)
class Assets:
    """`files` by path within `folder`. A page never meets the scripts of another build.

    `inlined` are not served: the home page, which alone uses them, carries them inside itself.
    """

    folder: str
    files: Mapping[str, bytes]
    inlined: Mapping[str, bytes]

    def imports(self, module: str) -> list[str]:
        """All that a module imports statically, however deep, so that a page can ask for it in one go."""
        found = [module]
        for name in found:
            found += [path for path in _direct_imports(name, self.files[name]) if path not in found]
        return found[1:]


@cache  # every game's page asks
def _direct_imports(name: str, source: bytes) -> tuple[str, ...]:
    targets = dict.fromkeys(_STATIC_IMPORT.findall(source.decode()))
    return tuple(posixpath.normpath(posixpath.join(posixpath.dirname(name), target)) for target in targets)


def prepare_assets() -> Assets:
    """Strips comments and spaces, and joins each folder `css/NAME/` into one `css/NAME.css`."""
    files: dict[str, bytes] = defaultdict(bytes)
    for file in sorted(rpg200_theme.STATIC.rglob("*.*")):
        name = file.relative_to(rpg200_theme.STATIC).as_posix()
        if file.name.startswith(".") or name.endswith(".d.ts"):
            continue
        if file.suffix == ".css":
            sheet = name if name.count("/") == 1 else f"{posixpath.dirname(name)}.css"
            files[sheet] += rcssmin.cssmin(file.read_bytes())
        elif file.suffix == ".js":
            files[name] = rjsmin.jsmin(file.read_bytes())
        else:
            files[name] = file.read_bytes()
    files["css/site.css"] += icon_styles(files.pop("icons.svg").decode()).encode()
    # An HTTP/1.1 host gets six connections, so a seventh early request costs a game's page a round trip.
    files = join_neighbours("js/play/tray.js", files)
    files.update(typeface_files())
    files["vendor/lunr.min.js"] = (npm_package(LUNR) / "lunr.min.js").read_bytes()
    files["vendor/lunr-LICENSE.txt"] = (npm_package(LUNR) / "LICENSE").read_bytes()
    folder = f"assets/{fingerprint(files)}/"
    inlined = {name: files.pop(name) for name in list(files) if name.startswith(_INLINED)}
    return Assets(folder, dict(files), inlined)
