"""Reads what was typed: the filters that it asks for, and the words left to search for."""

import re
from dataclasses import dataclass

from rpg200.search.table import Choice, Phrase, Phrases
from rpg200.search.terms import STOP_WORDS
from rpg200_parser.text import words

LONGEST_QUERY = 300
_MOST_WORDS = 12


@dataclass(frozen=True)
class Query:
    words: tuple[str, ...]
    choices: tuple[Choice, ...]


def read_query(text: str, phrases: Phrases) -> Query:
    typed = words(text[:LONGEST_QUERY])
    line, choices = _take(f" {' '.join(typed)} ", phrases["clear"], phrases)
    if not choices:
        # Stop words are searched for only where there is nothing else, as titles have them.
        return Query(tuple([word for word in typed if word not in STOP_WORDS] or typed)[:_MOST_WORDS], ())
    rest, hinted = _take(line, phrases["hints"], phrases)
    if _telling_words(rest, phrases):
        return Query(_telling_words(line, phrases), tuple(choices))
    return Query((), (*choices, *hinted))


def _telling_words(line: str, phrases: Phrases) -> tuple[str, ...]:
    telling = (word for word in words(line) if word not in STOP_WORDS and word not in phrases["filler"])
    return tuple(telling)[:_MOST_WORDS]


def _take(line: str, wanted: list[Phrase], phrases: Phrases) -> tuple[str, list[Choice]]:
    """The line with `|` in place of each phrase found, and what those phrases ask for."""
    choices: list[Choice] = []
    for phrase in wanted:
        if not re.search(phrase["cue"], line):
            continue
        pattern = re.compile(f"(?<= )(?:{phrase['pattern']})(?= )")
        for found in pattern.findall(line):
            named = [phrases["names"].get(name, name) for name in re.findall(phrases["name_pattern"], found)]
            for name, value in phrase["choices"]:
                choices += [(name, each) for each in (named if value == "*" else [value])]
        line = pattern.sub("|", line)
    return line, choices
