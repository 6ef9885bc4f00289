"""Finds the structure of plain text."""

import re

from rpg200_parser.model import Block, Line, Span


def find_blocks(text: str) -> tuple[Block, ...]:
    return tuple(
        Block(
            "paragraph",
            tuple(Line(Span(p.start() + m.start(), p.start() + m.end())) for m in re.finditer(".+", p[0])),
        )
        for p in re.finditer(r".+(?:\n.+)*", text)
    )
