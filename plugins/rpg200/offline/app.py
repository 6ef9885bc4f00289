"""The web app's manifest, and its icons: the favicon's two rings, drawn as PNG."""

import json
import math
import struct
import zlib

_RED = (0xAD, 0x2E, 0x1A)
_PAPER = (0xF8, 0xF3, 0xE7)
_BAND = "#15323c"
_ICON_SIZES = (192, 512)
# As fractions of the side. The rings keep within the circle that a launcher's mask leaves.
_RING_CENTRES = ((0.37, 0.63), (0.63, 0.37))
_RING_RADIUS = 0.095
_RING_WIDTH = 0.07
_SHADES = 8


def app_files() -> dict[str, bytes]:
    """By path in the site. The manifest has no `id`, so two sites on one origin are two apps."""
    icons = {f"app/icon-{size}.png": size for size in _ICON_SIZES}
    manifest = {
        "name": "rpg200",
        "description": "Find, play and cite role-playing games of two hundred words.",
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": f"#{bytes(_PAPER).hex()}",
        "theme_color": _BAND,
        "icons": [
            {"src": path, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for path, size in icons.items()
            for purpose in ("any", "maskable")
        ],
        "shortcuts": [
            {"name": "Dice and cards", "url": "tools/"},
            {"name": "Saved games", "url": "offline/"},
        ],
    }
    return {
        "manifest.webmanifest": json.dumps(manifest, separators=(",", ":")).encode(),
        **{path: _png(_rings(size)) for path, size in icons.items()},
    }


def _rings(size: int) -> list[bytearray]:
    """Rows of shades, from 0 (the ground) to the ink."""
    rows = [bytearray(size) for _ in range(size)]
    radius, half_width = _RING_RADIUS * size, _RING_WIDTH * size / 2
    reach = math.ceil(radius + half_width) + 1
    for across, down in _RING_CENTRES:
        x, y = round(across * size), round(down * size)
        for dy in range(-reach, reach):
            for dx in range(-reach, reach):
                cover = half_width + 0.5 - abs(math.hypot(dx + 0.5, dy + 0.5) - radius)
                if cover > 0:
                    rows[y + dy][x + dx] = round(min(cover, 1) * (_SHADES - 1))
    return rows


def _png(rows: list[bytearray]) -> bytes:
    palette = bytes(
        ground + (ink - ground) * shade // (_SHADES - 1)
        for shade in range(_SHADES)
        for ground, ink in zip(_RED, _PAPER, strict=True)
    )
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", len(rows), len(rows), 8, 3, 0, 0, 0),  # a byte a pixel, by palette
        b"PLTE" + palette,
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows), 9),
        b"IEND",
    )
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
