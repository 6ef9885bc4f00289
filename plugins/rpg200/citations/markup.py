"""Phrases as HTML and as Markdown. A title or a name stays text in both."""

import re
from collections.abc import Iterable
from html import escape
from urllib.parse import quote

from markupsafe import Markup

from rpg200_parser.attribution import Phrase

_MARKDOWN_SPECIAL = re.compile(r"[\\`*_\[\]<>&~$|]")


def as_html(phrases: Iterable[Phrase]) -> Markup:
    html = ""
    for text, url, italic in phrases:
        words = escape(text, quote=False)
        words = f"<i>{words}</i>" if italic else words
        html += f'<a href="{escape(url)}">{words}</a>' if url else words
    return Markup(html)


def as_markdown(phrases: Iterable[Phrase]) -> str:
    markdown = ""
    for text, url, italic in phrases:
        words = _MARKDOWN_SPECIAL.sub(r"\\\g<0>", text)
        words = f"*{words}*" if italic else words
        markdown += f"[{words}]({quote(url, safe='%/:?#&=+,;@!$~')})" if url else words
    return markdown
