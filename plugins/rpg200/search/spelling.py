"""Finds the terms that a typed word may mean: itself, its completions, and its respellings."""

import re
from collections.abc import Iterable

from lunr.token_set import TokenSet

from rpg200.search.index import Index
from rpg200.search.packing import opening, unpack_posting
from rpg200.search.terms import term_of

_RESPELLABLE = re.compile("[a-z]{4,30}")
# The most that stemming takes off a word that is still being typed, as in `storytel|lin`.
_LONGEST_SUFFIX = 4


def one_slip_from(word: str, known: Iterable[str]) -> list[str]:
    """Those of `known` that are a letter added, lost, changed or swapped from `word`, in their own order."""
    # A slip leaves one half of the word whole. Checking that first keeps lunr's automaton small.
    middle = len(word) // 2
    head, tail = word[: middle - 1], word[middle:]
    likely = [
        other
        for other in known
        if abs(len(other) - len(word)) <= 1 and (other.startswith(head) or other.endswith(tail))
    ]
    close = TokenSet.from_list(sorted(set(likely))).intersect(TokenSet.from_fuzzy_string(word, 1)).to_list()
    return [other for other in likely if other in close]


def meanings(index: Index, word: str, *, unfinished: bool) -> dict[str, float]:
    """Terms of the index, each with its boost. An `unfinished` word is completed even if it is a term."""
    tuning = index.table["tuning"]
    term = term_of(word)
    nearby = index.terms_like(term)
    known = term in nearby
    guesses = []
    if len(word) > 1 and (unfinished or not known):
        longer = [other for other in nearby if other.startswith(word) and other != term]
        guesses += sorted(longer, key=lambda other: -len(nearby[other]))[: tuning["completions"]]
    doubtful = not known or len(unpack_posting(nearby[term])) <= tuning["rare_games"]
    if doubtful and _RESPELLABLE.fullmatch(word):
        if not known and not guesses:
            far = (other for other in index.terms_ending_like(term) if opening(other) != opening(term))
            guesses += one_slip_from(term, far)[: tuning["far_guesses"]]
        guesses += one_slip_from(term, (other for other in nearby if opening(other) == opening(term)))
    if not known:
        starts = (word[:-cut] for cut in range(1, _LONGEST_SUFFIX + 1))
        guesses += [start for start in starts if len(start) > 2 and start in nearby][:1]
    boosts = dict.fromkeys(guesses, tuning["completion_boost" if known else "guess_boost"])
    return {**boosts, term: 1} if known else boosts
