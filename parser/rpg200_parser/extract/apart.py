"""Whether a count of players leaves someone out: a game master, or the reader who gathers friends."""

import re

from rpg200_parser.extract.gm import TITLE
from rpg200_parser.extract.passage import Hit

_GM_NAME = rf"(?:{TITLE}|narrator|storyteller|\w+ ?master|judge|host|director)\b"
GM_BEFORE = re.compile(rf"\b{_GM_NAME}\)?(?:/\w+)?(?:,| and| ?[+&]| plus|, and) ?$")
_GM_AFTER = re.compile(
    rf"(?:\w*+ ?){{0,3}}?(?:,|,? and| ?\(?[+&]|,? \(?plus|,? with"
    rf"|,? \(?(?:not including|excluding|not counting)) ?(?:an? |one |1 ?|the |you as )?{_GM_NAME}"
)
_ONE_MORE_BEFORE = re.compile(
    r"\b(?:for|needs?|requires?|required):? (?:an?|one|1) [\w-]+ and $"
    r"|^\W*players? ?: (?:an?|one|1) [\w-]+(?:,| and) $"
)
_READER_BEFORE = re.compile(r"\byou(?:rself)?(?: \(?and| \+) $|\byourself, $")
# A role beside the counted ones: "3-5 Clerks and 1 Manager". Without its capital it may be a thing.
_THING = r"D\d|Di[ce]|Deck|Card|Coin|Timer|Pen|Jenga|Tarot|Sheet|Token|\w*board"
_ONE_ROLE = rf"(?:[Aa]n?|[Oo]ne|1) (?!{_THING})[A-Z][A-Za-z]+"
_ROLE_BEFORE = re.compile(
    r"(?:Gather|Needs?:?|Players:) [A-Z][a-z]+(?: \(\w+\))? and $"
    rf"|\b{_ONE_ROLE}(?: of [A-Z]\w+)?(?: and| ?[+&]) $|: (?:[Oo]ne|1) (?!{_THING})[A-Z][a-z]+, $"
)
_ROLE_AFTER = re.compile(
    rf"\)?(?: ?[A-Za-z]+){{0,2}}?(?: and| ?[+&]| plus| with) {_ONE_ROLE}\b(?! [A-Z][a-z])"
)
_ONE_MORE_AFTER = re.compile(
    r"(?: ?\w+)?(?:,? plus |,? and (?:an additional|another) player| play an? "
    r"| are [\w ]+, and there is an? |,? and (?:one|1) (?!d\d|\w+[ -]sided))"
)
_ONE_PLAYER_AFTER = re.compile(r" (?!players|people)\w+,? (?:and )?one player (?:as|to)\b|, one player as ")
_COMPANIONS = re.compile(r"\b(?:others?\b|friend|buddies|pals)")
_GM_LINE = re.compile(rf"\W*(?:an?|one|1) (?:player is (?:the )?(?=\w+\W*$))?{_GM_NAME}\W*$")


def counts_one_apart(hit: Hit, gm: bool | None) -> bool:
    if GM_BEFORE.search(hit.before) or _GM_AFTER.match(hit.after) or _READER_BEFORE.search(hit.before):
        return True
    before, after = hit.as_written()
    if _ROLE_BEFORE.search(before) or _ROLE_AFTER.match(after) or _ONE_PLAYER_AFTER.match(hit.after):
        return True
    # In "needs a board and four players", the first is no person.
    if _ONE_MORE_BEFORE.search(hit.before) and (gm or "player" not in hit.match[0]):
        return True
    if re.search(r"\ban? \w+ and \w", hit.match[0]) or (gm and _ONE_MORE_AFTER.match(hit.after)):
        return True
    if re.match(r"\W*you", hit.match[0]):
        return True
    if _COMPANIONS.search(hit.match[0]):
        return not re.search(r"\b(?:for|of|are|play) $", hit.before) and (
            bool(hit.before.strip()) or hit.sentence.in_kit
        )
    index = hit.sentence.place
    lines = [line.text for line in hit.passage.sentences[max(0, index - 1) : index + 2]]
    # After "3+ players", "one player is the GM" picks one of them.
    return any(_GM_LINE.match(line) and not ("player" in line and "player" in hit.match[0]) for line in lines)
