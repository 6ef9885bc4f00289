"""A small book in the omnibus's form, for tests that need to choose its text."""

from rpg200_parser.editorial.files import Editorial
from rpg200_parser.sources.book import read_book

FILLER = " ".join(["Take turns to tell what the keepers do next."] * 5)
FRONT = """THE 200 WORD RPG CONTEST

CONTENTS

Amber Lamp\t10\tCafé at Dusk\t13
★ The BELL\t11\t\t

THE ENTRIES
"""
LICENCE = "\n#### **CREATIVE COMMONS ATTRIBUTION 4.0**\n\nThe licence.\n"


def book_text(rules=FILLER):
    """Three games. `rules` is the text of the first, 2018/amber-lamp."""
    games = [
        ("AMBER LAMP", "ANN MCBRIDE - HTTPS://EXAMPLE.ORG/ANN", rules),
        ("## **THE BELL**", "#### BO LI & CY VAN DAM", FILLER),
        ("CAFÉ AT DUSK", "DEE - @DEE", FILLER),
    ]
    return FRONT + "".join(f"\n{title}\n\n{byline}\n\n{text}\n" for title, byline, text in games) + LICENCE


def read_text(folder, text, *corrections):
    """Reads `text` as a book, with each of `corrections` as the file of one more editorial folder."""
    path = folder / "book.txt"
    path.write_text(text, "utf-8")
    layers = [folder / f"layer-{number}" for number in range(len(corrections))]
    for layer, toml in zip(layers, corrections, strict=True):
        layer.mkdir(exist_ok=True)
        (layer / "corrections.toml").write_text(f"format = 1\n{toml}", "utf-8")
    return read_book(path, Editorial(tuple(layers)))
