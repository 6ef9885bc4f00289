"""Finds a game's list of what play needs. A thing named there is real, and not part of the fiction."""

import re
from collections.abc import Iterator, Sequence

# A heading such as "Materials:". "You need" is often a rule ("you need to roll"), so that is left out.
_HEADING = re.compile(
    r"\W*(?:(?:to play|for this game)[a-z ]{0,12},? |first,? )?(?:"
    r"(?:what |things |stuff |all )?(?:you(?: \(?all\)?| each| both)?|we|players"
    r"|each (?!episode|scene|round|turn|story|character)\w+|everyone|everybody)(?:'ll"
    r"| will)? (?:also )?needs?\b(?! to\b| not\b)"
    r"|(?:(?:the|this) game |game |play |it )?(?:requires?|needs)\b(?! to\b)"
    r"|(?:required |game |what's |items |things )?(?:materials?|requirements?|required|needed|need|supplies"
    r"|components?|necessities|ingredients|props|tools|equipment|gather)(?: needed| required)?(?: to play)?"
    r" ?(?::|\W*$))"
)
# A heading or an instruction, either of which ends a list of needs.
_AFTER_LIST = re.compile(
    r"\W*(?:set.?up|rules|play|gameplay|how to|start\w*|characters?|the game|intro\w*|prep\w*|setting"
    r"|premise|roles|need to know)\b"
    r"|.*(?:[:?]$|\b(?:you are|you're|is|take turns|choose|describe)\b)"
)
_LINE_WORDS, _LINES = 9, 16

# With no heading, a list is known by opening with an item that only such a list has.
_PLAIN_ITEM = re.compile(
    r"\W*(?:(?:an?|one|two|three|four|some|\d[\d+-]*) |(?!player))(?:players?|pens?|pencils?|paper|d6s?|dice"
    r"|index cards|(?:standard )?deck of (?:playing )?cards)(?: and paper| ?/ ?player)?(?:\W*$|, )"
)
_QUANTITY = re.compile(r"\W*(?:an?|one|two|three|some|enough|many|lots|several|\d[\d+-]*) ")
_A_RULE = re.compile(r"\b(?:game|rpg|larp|if|when|you|are|will|must|rolls?|takes?|plays?|each)\b|[:=]")
_UNHEADED_WITHIN = 10
_UNHEADED_WORDS = 13


def kit_starts(sentences: Sequence[tuple[str, bool]]) -> Iterator[int | None]:
    """Where the items start in each sentence that lists needs. Each comes with whether it opens a line."""
    lines_left, unheaded = 0, False
    for place, (text, opens_line) in enumerate(sentences):
        if heading := _HEADING.match(text):
            has_items = bool(text[heading.end() :].strip(" :-=|"))
            lines_left, unheaded = (0 if opens_line else lines_left) if has_items else _LINES, False
            yield heading.end()
        elif lines_left and (_is_item(text) or (lines_left == _LINES and _QUANTITY.match(text))):
            lines_left -= 1
            yield 0
        else:
            # Only a new line ends the list, since an item may have a second sentence.
            lines_left = 0 if opens_line else lines_left
            opens_list = place < _UNHEADED_WITHIN and _PLAIN_ITEM.match(text)
            unheaded = bool(opens_list or (unheaded and _QUANTITY.match(text))) and _is_no_rule(text)
            yield 0 if unheaded else None


def _is_item(text: str) -> bool:
    is_short = text.count(" ") < _LINE_WORDS and not _AFTER_LIST.match(text)
    return is_short or (text.startswith(("-", "•")) and not text.startswith("--") and not text.endswith(":"))


def _is_no_rule(text: str) -> bool:
    return text.count(" ") < _UNHEADED_WORDS and not _AFTER_LIST.match(text) and not _A_RULE.search(text)
