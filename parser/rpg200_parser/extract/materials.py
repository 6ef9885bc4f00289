"""What play requires, besides dice and decks: not what is optional, or only in the fiction."""

import re
from dataclasses import dataclass

from rpg200_parser.extract.numbers import NUMBER
from rpg200_parser.extract.passage import Cue, Hit, Passage, all_hits
from rpg200_parser.extract.props import find_unlisted_prop

_OPTIONAL = re.compile(
    r"\boptional|\b(?:or|like) .*\betc\b|\bif (?:you (?:like|want|wish|prefer|have)|desired|needed|available|possible|playing)\b"
    r"|\b(?:may|can|could) (?:also )?use\b|\bfeel free\b|^\W*(?:examples?|e\.g|ex|variant|bonus)\b"
)
_NOT_NEEDED = re.compile(r"\b(?:no|without|don't|not|never|instead of)(?: need| use| any| an?)* $")
# What a player is told to do with a real thing.
_FETCH = (
    r"(?:^\W*|\b(?:and|then|players?|everyone|person) )(?:get|grab|gather|bring|take|find|use|fill|place|put|collect|prepare|open|pick up|pass|hold)s?"
    r" (?:out |up )?(?:(?!if |to |on |per |their |from )[\w-]+ ){0,4}?"
)
_STATIONERY = "paper papers pen pens pencil pencils notebook notepad"
_SPAN_OF_TIME = rf"(?:{NUMBER}|an?)\W{{0,5}}(?:minutes?|mins?|seconds?|secs?)\b"


@dataclass(frozen=True)
class _Signs:
    """`sure` cues count anywhere. `things` count in a list of needs, or where a player is told to fetch one."""

    sure: tuple[Cue, ...]
    things: str = ""


_SIGNS = {
    "index-cards": _Signs(
        (
            Cue(
                "index note notecard notecards blank post postit postits sticky stickies slip slips scrap scraps strips 3 indexcards flashcards",
                r"\b(?:index|note|blank|flash|3 ?x ?5)[ -]?cards?\b|\bpost-?its?\b|\bpost it notes|\bsticky[ -]?notes?|\bstickies"
                r"|\b(?:slips?|scraps?|strips) of paper|\bpaper (?:slips|scraps|strips)",
            ),
            Cue(
                "card cards",
                r"\bwrit(?:e|es|ing)\b.{0,70}\bon (?:\w+ ){0,2}cards?\b|\bon (?:\w+ ){1,2}cards?,? write",
            ),
        )
    ),
    "paper": _Signs(
        (
            Cue(
                _STATIONERY,
                r"\b(?:papers?|pens?|pencils?|notebook|notepad)\b",
                unless=r"rock\W+paper|\b(?:slips?|scraps|strips) of paper|\b(?:toilet|news) ?paper|\b(?:their|your|forg\w+) papers",
            ),
            Cue(
                "write writes writing written jot jots note record records sketch",
                r"\b(?:writes?|jots?|sketch)\b|\b(?:writing|written|note|record)s? (?:\w+ )?down\b|\bwriting (?:utensil|implement|tool|material)"
                r"|(?:^\W*|\bsecretly |, )record (?:your|the|their|it|each)\b",
            ),
            Cue("sheet sheets", r"\b(?:character|a|blank|your|their) sheets?\b"),
            # "Draw" is far more often said of cards.
            Cue(
                "draw draws",
                r"\bdraws? (?:an? |the |your |their )?(?:\w+ )?(?:map|picture|line|circle|grid|shape|symbol|portrait|square|outline|box)\b",
            ),
            Cue("cross erase", r"\bcross (?:\w+ )?(?:out|off)\b|\berase (?:it|one|an?)\b"),
        ),
        "markers crayons",
    ),
    "coins": _Signs(
        (
            Cue(
                "coin coins quarter quarters penny pennies",
                r"\b(?:flip|toss|throw|spin)\w* (?:\w+ ){0,3}(?:coins?|quarters?|penny|pennies)\b|\bcoins?[ -]?(?:flip|toss)",
            ),
            Cue("tails", r"\bheads\b.*\btails\b|^\W*(?:on |if )?tails ?[:=,-]"),
        ),
        "coin coins quarters pennies",
    ),
    "tokens": _Signs(
        (
            Cue(
                "token tokens counters chips beads pebbles pawn pawns meeple meeples",
                unless=r"\bpotato chips|\bcounters (?:with|and the|the|an?)\b|\bpawns?(?: in| of|:)",
            ),
            Cue(
                "stones coins marbles pennies",
                rf"\b{NUMBER} (?:\w+ )?(?:stones|coins|marbles|pennies)\b",
                unless=r"\b(?:flip|toss|gold|cost|buy)",
            ),
        ),
        "counter stones marbles beans buttons",
    ),
    "timer": _Signs(
        (
            Cue("timer timers stopwatch hourglass hourglasses timepiece", unless=r"\bold[ -]timer"),
            Cue(
                "minute minutes min mins second seconds",
                rf"\b(?:ha(?:ve|s)|gets?|within|after|every|given|lasts?|limit(?: of|:)?|for|spends?|up to) (?:only |exactly |just )?{_SPAN_OF_TIME}",
                # How long the whole game takes is no limit to keep.
                unless=r"\bgame (?:for|lasts|takes)|\bplayers and\b|\bfor a (?:second|minute)\b|\b(?:a|every) second\b",
            ),
            Cue("hour", r"\b(?:after|in|have) (?:one|1) hour"),
            Cue("time", r"\btime[ -](?:limit|piece)|\bcheck the time"),
            Cue("alarm", r"\bset (?:an|the|your) alarm"),
        ),
        "clock watch",
    ),
    "device": _Signs(
        (
            Cue(
                "google wikipedia youtube spotify twitter facebook playlist app instagram autocomplete emoji emojis browser website",
                unless=r"(?:drive|docs)\.google",
            ),
            Cue(
                "phone phones online text texts texting song songs music internet",
                r"\b(?:your|their) (?:cell ?|mobile )?phones?\b|\bgo online|\b(?:via|by|over) text\b|\btext messag|\btexting\b"
                r"|\b(?:plays?|put on) (?:a |the |your |some )(?:\w+ )?(?:song|music)|\b(?:search|on) the internet",
            ),
        ),
        "phone phones smartphone smartphones computer laptop internet camera headphones",
    ),
    "books": _Signs(
        (
            Cue(
                "book books dictionary newspaper magazine magazines novel page",
                r"\brandom (?:page|book)|\b(?:opens?|choose|picks?|selects?|grabs?) (?:a|the|any|their|your) (?:\w+ )?(?:book|dictionary|newspaper|magazine|novel)\b",
            ),
        ),
        "book books dictionary newspaper newspapers magazine magazines",
    ),
    "food": _Signs(
        (
            Cue(
                "drink drinks sip sips shot bite eat eats pour",
                r"\btakes? (?:a|one|another) (?:drink|sip|bite)\b|\b(?:finish|pour|refill)\w* (?:your |their |a |the )?drinks?\b"
                r"|\b(?:must|everyone|players?|loser) drinks?\b|(?:^\W*|\b(?:else|everyone|player|may|and) )eats? (?:a|the|one|your|it|half)\b",
            ),
            Cue("candy candies skittles cookies m", r"\b(?:candy|candies|skittles|m&m'?s|fortune cookies)\b"),
        ),
        "food drink drinks beer wine tea coffee snacks snack alcohol booze bread chocolate chocolates cookies sweets pizza cake beverage beverages fruit",
    ),
    "fire": _Signs(
        (
            Cue(
                "candle candles tealight tealights match matches matchsticks campfire",
                r"\b(?:light|lit|blow|extinguish|snuff)\w* (?:\w+ ){0,3}(?:candles?|match(?:es)?)\b|\btea ?lights?|\bmatchsticks|\bbox of matches"
                r"|\bplay\w* (?:\w+ )?around a campfire",
            ),
        ),
        "candle candles match matches lighter",
    ),
    "jenga": _Signs(
        (Cue("jenga"), Cue("tower", r"\b(?:block|tumbling) tower|\b(?:pull|block)s? from the tower"))
    ),
    "other": _Signs(
        (
            Cue(
                "ouija scrabble dominoes chessboard lego legos hanafuda blindfold blindfolded blindfolds chairs dixit uno yarn miniatures figurines envelope envelopes flashlight straws"
            ),
            Cue(
                "hat bowl bag cup jar mug",
                r"\b(?:in|into|from) (?:a|the) (?:\w+ )?(?:hat|bowl|jar|mug)\b|\b(?:in|into) a (?:\w+ )?(?:cup|bag)\b|\bempty bowl",
            ),
        ),
        "bowl bowls bottle objects object container scissors tape mirror ball string rope board toys toy glass mug jar blanket photos photographs",
    ),
}
_THINGS = {material: Cue(signs.things) for material, signs in _SIGNS.items() if signs.things}
_KNOWN_WORDS = frozenset(
    word for signs in _SIGNS.values() for cue in (*signs.sure, Cue(signs.things)) for word in cue.words
)
_FETCHED = re.compile(_FETCH + "$")


def find_materials(rules: Passage) -> dict[str, Hit]:
    """Each material that the rules require, with the first words that show it."""
    found = {}
    for material, signs in _SIGNS.items():
        things = _THINGS[material].hits(rules) if signs.things else ()
        real = [hit for hit in things if hit.sentence.in_kit or _FETCHED.search(hit.before)]
        if hit := next(filter(is_required, real), None) or next(
            filter(is_required, all_hits(signs.sure, rules)), None
        ):
            found[material] = hit
    # Writing on cards takes a pen, but the rules ask for paper only where they name it.
    if "index-cards" in found and rules.words.isdisjoint((*_STATIONERY.split(), "implements", "utensils")):
        found.pop("paper", None)
    if "coins" in found and not _is_flipped(rules):
        found.setdefault("tokens", found.pop("coins"))
    elif "coins" in found and "tokens" in found and "coins" in found["tokens"].match[0]:
        del found["tokens"]
    if "other" not in found and (hit := find_unlisted_prop(rules, _KNOWN_WORDS)):
        found["other"] = hit
    return found


def is_required(hit: Hit) -> bool:
    return not _OPTIONAL.search(hit.sentence.text) and not _NOT_NEEDED.search(hit.before)


def _is_flipped(rules: Passage) -> bool:
    """Coins that are never flipped are mere counters."""
    return not rules.words.isdisjoint(
        {"flip", "flips", "flipping", "toss", "tosses", "heads", "tails", "spin", "throw"}
    )
