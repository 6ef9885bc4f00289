"""Reads the 2018 omnibus."""

import re
from pathlib import Path

from rpg200_parser.editorial.files import Editorial
from rpg200_parser.model import Author, Book, Credits, Entry
from rpg200_parser.sources.contents import Contents
from rpg200_parser.sources.headers import split_chapters
from rpg200_parser.sources.ids import make_ids
from rpg200_parser.sources.layout import find_blocks
from rpg200_parser.sources.scan import read_scan


def read_book(path: Path, editorial: Editorial) -> Book:
    scan = read_scan(path)
    contents = Contents(scan.contents)
    chapters = split_chapters(scan.entries, contents)
    names = [chapter.byline.split(" - ")[0].title() or "Anonymous" for chapter in chapters]
    ids = make_ids(2018, [(chapter.title, name) for chapter, name in zip(chapters, names, strict=True)])
    entries = []
    for chapter, name, game_id in zip(chapters, names, ids, strict=True):
        text = "\n".join(line.text for line in chapter.body if line.text != "```")
        text = re.sub(r"\n{3,}", "\n\n", re.sub(r"(?m)^#+ |\*\*|\\(?=[*_#$])", "", text)).strip()
        rows = contents.rows(chapter.title)
        page = rows[0].page if rows else None
        entries.append(
            Entry(
                id=game_id,
                year=2018,
                title=chapter.title.title(),
                authors=(Author(name),),
                rules=text,
                blocks=find_blocks(text),
                pages=(page, page) if page else None,
                honour="finalist" if rows and rows[0].starred else None,
            )
        )
    return Book(tuple(entries), Credits())
