"""The book, the editorial files and the site's prose."""

from pathlib import Path

ROOT = Path(__file__).parent
BOOK = ROOT / "book" / "omnibus-2018.txt"
ENTRIES = ROOT / "entries"
EDITORIAL = ROOT / "editorial"
PAGES = ROOT / "pages"
