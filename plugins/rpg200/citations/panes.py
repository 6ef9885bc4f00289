"""What a page offers to copy: a reference in each style, and an attribution in each markup."""

from typing import NamedTuple

from rpg200.citations.markup import as_html, as_markdown
from rpg200.citations.record import Record
from rpg200.citations.styles import REFERENCE_STYLES, STYLES, ProseStyle
from rpg200_parser.attribution import plain_text


class Pane(NamedTuple):
    """`content` is HTML where `is_prose`, and otherwise code to be shown as it is."""

    style: str
    label: str
    extension: str
    content: str
    is_prose: bool = False


def reference_panes(record: Record) -> list[Pane]:
    return [
        Pane(name, style.label, style.extension, as_html(style.phrases(record)), is_prose=True)
        if isinstance(style, ProseStyle)
        else Pane(name, style.label, style.extension, style.text([record]))
        for name, style in REFERENCE_STYLES.items()
    ]


def reuse_panes(record: Record) -> list[Pane]:
    return [
        Pane("attribution", "Text", "txt", plain_text(record.credit)),
        Pane("markdown", "Markdown", "md", as_markdown(record.credit)),
        Pane("html", "HTML", "html", f"<p>{as_html(record.credit)}</p>"),
    ]


def empty_panes() -> list[Pane]:
    """For a script to fill with the references of several games."""
    return [
        Pane(name, style.label, style.extension, "", is_prose=isinstance(style, ProseStyle))
        for name, style in STYLES.items()
    ]
