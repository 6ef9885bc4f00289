"""Lays the icons side by side in one image. A browser makes a whole document of each SVG image, slowly."""

import re
from urllib.parse import quote

_GRID = 24
_ICON = re.compile(r'<g id="([\w-]+)">(.*?)</g>', re.DOTALL)


def icon_styles(drawing: str) -> str:
    """The CSS that masks `data-icon="NAME"` with the group of that id in `drawing`."""
    icons = _ICON.findall(drawing)
    opening = drawing[: drawing.index(">")]
    row = "".join(
        paths.replace("<path", f'<path transform="translate({at * _GRID})"')
        for at, (_, paths) in enumerate(icons)
    )
    image = f'{opening} viewBox="0 0 {len(icons) * _GRID} {_GRID}">{row}</svg>'.replace('"', "'")
    address = "data:image/svg+xml," + quote(image, safe=" '=/:()")
    places = "".join(
        f'[data-icon="{name}"]{{--icon:{at / (len(icons) - 1):.4%}}}' for at, (name, _) in enumerate(icons)
    )
    return f'[data-icon]::before{{mask-image:url("{address}");mask-size:{len(icons)}00% 100%}}{places}'
