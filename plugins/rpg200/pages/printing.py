"""Chooses how to set a game's rules so that they print on one sheet."""

import math

from rpg200_parser.model import Block, Game

# Characters in a line, and lines in a column under the title, of the layouts in css/site/9-print.css.
_ROOM = {1: (92, 32), 2: (43, 32)}
_MOST_COLUMNS = 3
_BROAD_LINE = 38
_NOTICE_LINES = 2
# The space around a block and between its lines, in lines.
_BLOCK_GAP = 0.3
_HEADING_GAP = 0.8
_LINE_GAP = 0.2


def is_broad(block: Block) -> bool:
    """A table or diagram that needs the sheet's whole width."""
    widest = max((line.span.end - line.span.start for line in block.lines), default=0)
    return block.kind in ("table", "diagram") and widest > _BROAD_LINE


def print_columns(game: Game) -> int:
    """The fewest columns that hold the rules."""
    notices = sum(map(bool, (*game.notes, game.author_warning, game.lost_text)))
    for columns, (width, height) in _ROOM.items():
        lines = sum(
            _lines(block, _ROOM[1][0]) * columns if is_broad(block) else _lines(block, width)
            for block in game.blocks
        )
        if lines <= columns * (height - notices * _NOTICE_LINES):
            return columns
    return _MOST_COLUMNS


def _lines(block: Block, width: int) -> float:
    wrapped = sum(
        math.ceil((line.span.end - line.span.start + 1) / width) + _LINE_GAP for line in block.lines
    )
    return wrapped + (_HEADING_GAP if block.kind in ("heading", "divider") else _BLOCK_GAP)
