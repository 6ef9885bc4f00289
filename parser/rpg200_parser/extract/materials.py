"""What play requires, besides dice and decks: not what is optional, or only in the fiction."""

import re

from rpg200_parser.extract.passage import Cue, Hit, Passage, all_hits, word_set
from rpg200_parser.extract.props import find_unlisted_prop
from rpg200_parser.extract.signs import SIGNS

_OPTIONAL = re.compile(
    r"\boptional|\bif (?:you (?:like|want|wish|prefer|have)|desired|needed"
    r"|available|possible|playing)\b"
    r"|\bwhatever\W*$|\b(?:may|can|could) (?:also )?use\b|\bfeel free\b"
    r"|^\W*(?:examples?|for example|e\.g|ex|variant|bonus|suggestions|alternatively)\b"
)
_NOT_NEEDED = re.compile(
    r"\b(?:no|imaginary|without|don't|aren't|not|never|instead of)(?: need| use| any| an?)* $"
)
# "Tokens (coins, candy, etc.)" needs tokens, and neither coins nor candy.
_AMONG_EXAMPLES = re.compile(r"[\w ,/]{0,60}\betc\.?\)")
# What a player is told to do with a real thing.
_FETCHED = re.compile(
    r"(?:^\W*|\b(?:and|then|players?|everyone|person|each \w+) (?:should |must )?)(?:get|grab|gather"
    r"|bring|take|find|use|fill|place"
    r"|put|collect|prepare|open|acquire|obtain|buy|pick|select|start|wear|set out|lay out|pick up"
    r"|pass|hold|set up|put on|stack|tie|spin|hand out|receive)s?"
    r" (?:out |up )?(?:(?!if |them |to |on |per |their |from )[\w-]+ ){0,4}?$"
    r"|\b(?:(?:starts?|begins?)(?: play| the game)? with|provides?|(?:is|are) (?:given|handed)"
    r"|real|actual|literal\)?"
    r"|(?:bag|box|bowl|bottle|jar|packet|piece|length|pile|set|pair|roll) of) (?:[\w-]+ ){0,2}$"
    r"|\b(?:played|takes place|play this game) (?:over|with|by|around|using) (?:[\w-]+ ){0,3}$"
    r"|^\W*using (?:[\w-]+ ){0,3}$"
)
# An instruction to the hands. Rules about the story say "you may", and these open with the verb.
_HANDLED = re.compile(
    r"(?:^\W*|\bwhoever |\b(?:one|each) player )(?:balance|beat|bite|blow|break|build|chop|crack"
    r"|cut|drape|drop"
    r"|flick|hide|hold|lay|order|peel|pour|pull|push|ring|shake|shine|slice|throw|toss|unfold)s?"
    r" (?:(?!if |them |to |on |per |their )[\w-]+ ){1,3}?$"
)
_THINGS = {material: Cue(signs.things) for material, signs in SIGNS.items() if signs.things}
_KNOWN_WORDS = frozenset(
    word for signs in SIGNS.values() for cue in (*signs.sure, Cue(signs.things)) for word in cue.words
)
# Where there is nothing to draw from, to draw is to make a picture.
_DRAWING = Cue(
    "draw draws",
    r"\bdraws? (?:an?|the|your|their|it)\b(?! (?:\w+ )?(?:weapon|sword|gun|attention|breath|conclusion"
    r"|curtains|ire|out|from))",
)
_DRAWN_THINGS = word_set(
    "card cards deck tarot token tokens bag hat bowl pile tile tiles domino dominoes stick straw straws"
    " pool scrabble"
)
_FLIPPING = word_set("flip flips flipping flipped toss tosses tossed heads tails spin throw thrown")
_WRITING = frozenset({"write", "writes", "writing", "label"})
_CARDS = frozenset({"card", "cards", "notecard", "notecards"})


def find_materials(rules: Passage, *, has_deck: bool) -> dict[str, Hit]:
    """Each material that the rules require, with the first words that show it."""
    found = {}
    for material, signs in SIGNS.items():
        things = _THINGS[material].hits(rules) if signs.things else ()
        real = [
            hit
            for hit in things
            if _is_listed(hit) or _FETCHED.search(hit.before) or _HANDLED.search(hit.before)
        ]
        if hit := next(filter(is_required, real), None) or next(
            filter(is_required, all_hits(signs.sure, rules)), None
        ):
            found[material] = hit
    if not has_deck and "index-cards" not in found and (hit := _cards_written_on(rules)):
        found["index-cards"] = hit
    if "paper" not in found and _DRAWN_THINGS.isdisjoint(rules.words) and (hit := _DRAWING.first(rules)):
        found["paper"] = hit
    if "index-cards" in found and "paper" in found and _is_on_cards(found["paper"]):
        del found["paper"]
    if "coins" in found and not _is_flipped(rules):
        found.setdefault("tokens", found.pop("coins"))
    elif "coins" in found and "tokens" in found and "coins" in found["tokens"].match[0]:
        del found["tokens"]
    if "other" not in found and (hit := find_unlisted_prop(rules, _KNOWN_WORDS)):
        found["other"] = hit
    return found


def _is_listed(hit: Hit) -> bool:
    """Among the items of a list of needs, and not its heading."""
    return hit.sentence.kit_start is not None and hit.match.start() >= hit.sentence.kit_start


def _cards_written_on(rules: Passage) -> Hit | None:
    """Cards are blank in a game that has no deck, and in which someone writes on them."""
    writes = {sentence.place for sentence in rules.having(_WRITING)}
    near = (hit for hit in rules.mentions(_CARDS) if {hit.sentence.place, hit.sentence.place + 1} & writes)
    return next((hit for hit in near if not hit.before.endswith(("x ", "x-"))), None)


def _is_on_cards(hit: Hit) -> bool:
    """Whether words that speak of writing, and name no pen or paper, mean writing on the cards."""
    names_nothing = (
        hit.match[0].startswith("writ") and " " not in hit.match[0] and "paper" not in hit.sentence.words
    )
    return names_nothing and not ("down" in hit.sentence.words and _CARDS.isdisjoint(hit.sentence.words))


def is_required(hit: Hit) -> bool:
    return not (
        _OPTIONAL.search(hit.sentence.text)
        or _NOT_NEEDED.search(hit.before)
        or _AMONG_EXAMPLES.match(hit.after)
    )


def _is_flipped(rules: Passage) -> bool:
    """Coins that are never flipped are mere counters."""
    return not rules.words.isdisjoint(_FLIPPING)
