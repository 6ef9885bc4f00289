"""The credit that CC BY 4.0 asks for: title, author, source, licence, and what was changed."""

from collections.abc import Iterable
from typing import NamedTuple

from rpg200_parser.model import LICENCE_NAME, LICENCE_URL, ORGANISERS_SITE, Entry

CHALLENGE = "200 Word RPG Challenge"
BOOK_TITLE = "Game submissions to the 2018 200-Word RPG Challenge"
ANONYMOUS = "Anonymous"


class Phrase(NamedTuple):
    """A stretch of a credit or a reference, which may be a link or in italics."""

    text: str
    url: str | None = None
    italic: bool = False


def plain_text(phrases: Iterable[Phrase]) -> str:
    """Each link is spelt out after its words."""
    return "".join(text if url in (None, text) else f"{text} ({url})" for text, url, _ in phrases)


def source_url(entry: Entry) -> str:
    return entry.original_url or ORGANISERS_SITE


def _changes(entry: Entry) -> list[Phrase]:
    if entry.text_source == "scan":
        return [Phrase("The text was converted from a scan and corrected.")]
    if entry.text_source == "archive":
        return [Phrase("The text is as on the organisers’ site.")]
    own_site = next((author.url for author in entry.authors if author.url), None)
    return [Phrase("The text is "), Phrase("the author’s own published version", own_site), Phrase(".")]


def attribution(entry: Entry) -> tuple[Phrase, ...]:
    if entry.in_book:
        source = [Phrase(BOOK_TITLE, source_url(entry), italic=True)]
    else:
        source = [Phrase("the "), Phrase(f"{entry.year} {CHALLENGE}", source_url(entry))]
    return (
        Phrase(f"“{entry.title}” by {entry.byline or ANONYMOUS}, from "),
        *source,
        Phrase(", licensed under "),
        Phrase(LICENCE_NAME, LICENCE_URL),
        Phrase(". "),
        *_changes(entry),
    )
