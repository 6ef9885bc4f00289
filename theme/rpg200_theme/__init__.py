"""The site's templates, styles and scripts."""

from pathlib import Path

ROOT = Path(__file__).parent
STATIC = ROOT / "static"
