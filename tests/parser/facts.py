"""The facts of a game that a test makes up."""

from rpg200_parser.extract import extract_facts
from rpg200_parser.model import Entry


def facts_of(rules, title="Untitled"):
    return extract_facts(Entry(id="2018/made-up", year=2018, title=title, authors=(), rules=rules))
