"""Answers "why tarot?": the words that each fact was read from, and who read them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rpg200.pages.glance import minutes_text, players_text
from rpg200_parser.model import Evidence, Game
from rpg200_parser.vocabulary import DECKS, MATERIALS, TAGS

_MOST_QUOTES = 2
_WORDS_AROUND = 4
_SENTENCE_END = re.compile(r"\n|(?<=[.!?]) ")


class Quote(NamedTuple):
    before: str
    words: str
    after: str


class Reason(NamedTuple):
    question: str
    quotes: list[Quote]
    origin: str


def reasons(game: Game) -> list[Reason]:
    """One for each fact that the game has and whose origin is known."""
    found = []
    for fact, value, claim in _claims(game):
        evidence = [item for item in game.evidence if item.fact == fact and value in ("", item.value)]
        if fact == "players" and game.players and game.players.basis == "estimated":
            found.append(Reason(f"Why {claim}?", [], "An editorial estimate: the game gives no count."))
        elif evidence:
            quotes = dict.fromkeys(_in_context(item, game.rules) for item in evidence if item.quote)
            found.append(Reason(f"Why {claim}?", list(quotes)[:_MOST_QUOTES], _origin(evidence)))
    return found


def _claims(game: Game) -> Iterator[tuple[str, str, str]]:
    """Each fact's name, the member of it that is meant, and how a question words it."""
    for material in game.materials:
        yield "materials", material, "tarot" if material == "tarot" else MATERIALS[material].lower()
    for size in game.dice:
        yield "dice", str(size), f"d{size}"
    if game.deck in ("jokers", "major-arcana"):  # the material's own reason covers a plain deck
        yield "deck", "", DECKS[game.deck].lower()
    if game.players:
        yield "players", "", players_text(game.players).lower()
    if game.gm is not None:
        yield "gm", "", "a game master" if game.gm else "no game master"
    if game.minutes:
        yield "minutes", "", minutes_text(game.minutes)
    for tag in game.tags:
        yield "tags", tag, f"“{TAGS[tag].lower()}”"


def _in_context(evidence: Evidence, rules: str) -> Quote:
    """With a few words of its sentence on either side, since one word alone proves little."""
    words = " ".join(evidence.quote.split())
    if evidence.span is None:
        return Quote("", words, "")
    before = _SENTENCE_END.split(rules[: evidence.span.start])[-1].split(" ")
    after = _SENTENCE_END.split(rules[evidence.span.end - 1 :])[0][1:].split(" ")
    kept = _WORDS_AROUND + 1
    return Quote(
        "…" * (len(before) > kept) + " ".join(before[-kept:]),
        words,
        " ".join(after[:kept]) + "…" * (len(after) > kept),
    )


def _origin(evidence: list[Evidence]) -> str:
    if any(item.origin == "editorial" for item in evidence):
        return "An editorial label."
    if not any(item.quote for item in evidence):
        return "The parser found no sign of one."
    in_title = all(item.span is None for item in evidence)
    return f"Read from the {'title' if in_title else 'rules'} by the parser."
