"""Finds the structure of any plain text: paragraphs, headings, lists, tables, diagrams and dividers."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from rpg200_parser.model import Block, Line, Span

Kind = Literal["paragraph", "heading", "list", "table", "diagram", "divider"]

# A dash or plus before a digit is a sign, and ">4" is a comparison.
_ITEM = re.compile(
    r"([ \t]*)(\(?\d{1,2}[.)]\)?(?= |[A-Z])|\(?[a-zA-Z]\)(?= )|[a-h]\.(?= )|[-–*+•·>~](?= )|[•·]"
    r"|(?:--?|>>?|\*(?![^*]*\*))(?=[A-Za-z\"'(\[]))[ \t]*(?=\S)"
)
_DIVIDER = re.compile(r"(?:[-=_*~#+.•—] ?){3,}")
_ORNAMENT = "-=_*~#+<>[]|/: \t"
_ORNAMENTED = re.compile(r"[-=_*~#+<\[|/].*[-=_*~#+>\]|/]:?|#{1,6} .*|={2,}.*")
_COLUMN_GAP = re.compile(r"(?<=\S)(?: *\t[ \t]*| {3,}| +\| +)(?=\S)")
_DRAWING = re.compile(r"[|/\\_\[\]()<>^=+*#~─-◿-]")
_MAX_HEADING_WORDS = 6
_MAX_DEPTH = 3


@dataclass
class _Row:
    span: Span
    text: str
    after_gap: bool
    kind: Kind = "paragraph"


def starts_item(line: str) -> bool:
    return bool(_ITEM.match(line))


def find_blocks(
    text: str, *, headings: Collection[str] = (), forced: Mapping[Span, Kind] | None = None
) -> tuple[Block, ...]:
    """Lays out `text`, so that each of its words is in one block.

    `headings` are lines known to be headings. The lines that a `forced` span touches get its kind.
    """
    rows = list(_rows(text))
    for row in rows:
        row.kind = _kind_alone(row.text, headings)
    for run in _runs(rows):
        _mark_columns(run)
    _mark_headings(rows)
    for span, kind in (forced or {}).items():
        for row in rows:
            if row.span.start < span.end and span.start < row.span.end:
                row.kind = kind
    return tuple(_blocks(rows))


def _rows(text: str) -> Iterator[_Row]:
    start, after_gap = 0, True
    for line in text.split("\n"):
        if trimmed := line.rstrip():
            yield _Row(Span(start, start + len(trimmed)), trimmed, after_gap)
        after_gap = not trimmed
        start += len(line) + 1


def _runs(rows: Sequence[_Row]) -> Iterator[list[_Row]]:
    """The rows between one blank line and the next."""
    run: list[_Row] = []
    for row in rows:
        if row.after_gap and run:
            yield run
            run = []
        run.append(row)
    if run:
        yield run


def _kind_alone(line: str, headings: Collection[str]) -> Kind:
    text = line.strip()
    if _DIVIDER.fullmatch(text):
        return "divider"
    title = text.strip(_ORNAMENT)
    short = 0 < len(title.split()) <= _MAX_HEADING_WORDS and any(map(str.isalpha, title))
    if short and _ORNAMENTED.fullmatch(text) and not _DRAWING.search(title.strip(")").replace("(", "")):
        return "heading"
    if _is_drawing(text):
        return "diagram"
    if line in headings and title:
        return "heading"
    return "list" if starts_item(line) else "paragraph"


def _is_drawing(text: str) -> bool:
    strokes = len(_DRAWING.findall(text))
    return strokes >= 3 and strokes > 1.5 * sum(map(str.isalnum, text))


def _mark_columns(run: list[_Row]) -> None:
    """Lines in columns are a table if they agree on how many; otherwise only their spacing tells."""
    for in_columns, group in groupby(run, lambda row: row.kind == "diagram" or _has_columns(row)):
        rows = list(group)
        if in_columns and len(rows) > 1:
            widths = {len(_cells(row)) for row in rows}
            tabbed = all("\t" in row.text for row in rows)
            regular = all(row.kind != "diagram" for row in rows) and (tabbed or len(widths) == 1)
            for row in rows:
                row.kind = "table" if regular else "diagram"


def _has_columns(row: _Row) -> bool:
    item = _ITEM.match(row.text)
    return bool(_COLUMN_GAP.search(row.text, item.end() if item and "\t" not in item[0].lstrip() else 0))


def _mark_headings(rows: Sequence[_Row]) -> None:
    """A short label is a heading if text follows it, and it is not one of a series of such labels."""
    labels = [row.kind == "paragraph" and _is_label(row.text.strip()) for row in rows]
    for place, (row, following) in enumerate(zip(rows, rows[1:], strict=False)):
        if not labels[place]:
            continue
        strong = row.text.isupper() or following.kind == "divider"
        opens = row.after_gap or row.text.isupper() or row.text.endswith(":")
        in_series = place > 0 and labels[place - 1] and rows[place - 1].kind != "heading"
        if labels[place + 1]:
            leads = strong and not following.text.isupper() and following.text.endswith(":")
        else:
            leads = (
                strong or row.text.endswith(":") or following.kind != "paragraph" or len(following.text) > 30
            )
        if opens and leads and (row.text.endswith(":") or not in_series):
            row.kind = "heading"


def _is_label(text: str) -> bool:
    """A few words that are no sentence and no "name: value"."""
    words = text.rstrip(":").split()
    if not 0 < len(words) <= _MAX_HEADING_WORDS or not text[0].isupper():
        return False
    if re.search(r"[.,;?!\"]$|[:=,.] | - |\d[dD]\d|\b[dD]\d|[+-]\d", text):
        return False
    capitalised = all(word[0].isupper() or len(word) <= 3 for word in words)
    return text.isupper() or len(words) <= 2 or (capitalised and len(words) <= 4)


def _blocks(rows: Sequence[_Row]) -> Iterator[Block]:
    for kind, same in groupby(rows, lambda row: row.kind):
        group = list(same)
        if kind == "list":
            yield Block(kind, _items(group))
        elif kind == "heading":
            yield from (Block(kind, (Line(_trim(row, _ORNAMENT)),)) for row in group)
        elif kind == "table":
            yield from (
                Block(kind, tuple(Line(r.span, cells=_cells(r)) for r in run)) for run in _runs(group)
            )
        elif kind == "paragraph":
            yield from (Block(kind, tuple(Line(_trim(row)) for row in run)) for run in _runs(group))
        else:
            yield Block(kind, tuple(Line(row.span) for row in group))


def _trim(row: _Row, characters: str | None = None) -> Span:
    kept = row.text.strip(characters) or row.text
    start = row.span.start + row.text.index(kept)
    return Span(start, start + len(kept))


def _items(rows: Sequence[_Row]) -> tuple[Line, ...]:
    """An item lies one level deeper than the last one that is indented less."""
    lines = []
    indents: list[int] = []
    for row in rows:
        item = _ITEM.match(row.text)
        doubled = bool(item and item[2] in ("--", ">>"))
        indent = len(item[1].expandtabs(4)) + 2 * doubled if item else 0
        indents = [outer for outer in indents if outer < indent - 1] + [indent]
        span = Span(row.span.start + item.end(), row.span.end) if item else _trim(row)
        lines.append(Line(span, item[2] if item else "", min(len(indents) - 1, _MAX_DEPTH)))
    return tuple(lines)


def _cells(row: _Row) -> tuple[Span, ...]:
    """Single tabs part cells, even empty ones, as do wide gaps and bars."""
    start = row.span.start + len(row.text) - len(row.text.lstrip(" "))
    cells = []
    gaps = re.finditer("\t", row.text) if "\t" in row.text else _COLUMN_GAP.finditer(row.text)
    for gap in gaps:
        cells.append(Span(start, row.span.start + gap.start()))
        start = row.span.start + gap.end()
    return (*cells, Span(start, row.span.end))
