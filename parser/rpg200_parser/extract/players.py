"""How many people sit at the table, game master included."""

import re
from collections.abc import Iterator

from rpg200_parser.extract.gm import TITLE
from rpg200_parser.extract.numbers import NUMBER, number
from rpg200_parser.extract.passage import Cue, Hit, Passage
from rpg200_parser.extract.roles import implied_players
from rpg200_parser.model import Players

_MOST_PLAYERS = 100
_OPENING_SENTENCES = 4

_COUNT = (
    r"(?<![\w+/.])(?<!\w-)(?P<limit>at least |(?:a )?min(?:imum|\.)? (?:of )?|up to |between )?"
    rf"(?P<low>{NUMBER})(?:(?:, {NUMBER})*,?(?: ?-{{1,2}} ?| to | or |(?P<and> and ))(?P<high>{NUMBER}))?"
    r"(?P<open> ?\+| \(?or more\)?| plus\b(?! an?\b| one| the)| and up| ?- ?(?:n|x|∞|many|infinit\w+)\b"
    r"| to (?:many|infinity))?"
)
_PEOPLE_WORDS = (
    "player players people person persons participants friend friends folks humans roleplayers pcs"
)
_PEOPLE = rf"(?:{'|'.join(_PEOPLE_WORDS.split())})\b"
_GAME = (
    r"(?:game|rpg|larp|storygame|roleplay|poem|tale|story|experience|adventure|mystery|ritual"
    r"|played|designed)"
)
_ANY_NUMBER = "1 2 3 4 5 6 7 8 9 10 one two three four five six seven eight nine ten"

_LABELLED = Cue(
    "players participants player friends",
    rf"\b(?:players|participants|friends|player count) ?(?:[:=] ?\(?|\((?=\d+ ?[-+])){_COUNT}",
)
_COUNTED = Cue(
    _PEOPLE_WORDS,
    rf"{_COUNT}(?P<describing>[ -]?| (?:(?!of |the |to |for |per |each |from |and "
    rf"|points? )[a-z-]+,? ){{1,3}}?)(?P<noun>{_PEOPLE})",
)
_GAME_FOR = Cue(
    "for by",
    rf"(?:\b{_GAME}\b[^.:]{{0,60}}?\b(?:for|by)|^\W*for) (?:exactly |groups of )?(?:an? \w+ and )?{_COUNT}",
)
_OPENING_COUNT = Cue(_ANY_NUMBER, rf"^\W*(?P<plays>plays |(?:you|yourself) and (?=.* others?\b))?{_COUNT}")
_TITLE_FOR = Cue("for", rf"\bfor {_COUNT}")
# Any noun will do for a range that opens a line: "3+ Pirates".
_ROLE_RANGE = Cue(_ANY_NUMBER, rf"{_COUNT}(?=,? plus | (?:[a-z]+ ){{0,2}}?[a-z]+s\b|\W*$)")
_SOLO = Cue(
    "solo solitaire single alone yourself",
    r"\b(?:(?:solo|solitaire|single[ -]player)(?: [\w-]+){0,3} (?:game|rpg|larp|adventure|experience"
    r"|roleplay\w*)"
    r"|play(?:ed)? (?:this (?:game )?)?(?:solo|alone|by yourself))\b"
    r"|^\W*(?:solo|solitaire|single[ -]player)\W*$",
    unless=r"\b(?:variant|if|when|optional)\b",
)
_ONE_ON_ONE = Cue("v vs on", r"\b(?:1 ?(?:vs?\.?|-?on-?) ?1|one[ -]on[ -]one) (?:game|rpg|larp|role)")

# What follows a number that counts something else.
_UNIT = re.compile(
    r"[ -]?(?:\w+ )??(?:min|hour|sec|day|week|month|year|round|turn|scene|point|card|di[ce]|d\d|token"
    r"|coin|word|sided|times|sentence"
    r"|question|success|damage|hp|item|thing|object|piece|sheet|trait|skill|stat|page|line|pen|candle"
    r"|deck|act\b|of\b|each\b|per\b"
    r"|is\b|means\b|you\b)"
)
# A count within a rule: "if two players tie", "choose 2 players".
_IN_A_RULE = re.compile(
    r"\b(?:if|when|whenever|once|until|unless|after|while|no|any|only|every|each|other|last|first"
    r"|remaining|choose"
    r"|pick|select|than|between|save|kill|against|to|into)\b(?: \w+)? $"
    r"|\b(?:if|when|whenever|until|unless)\b[^,:]*$"
)
_INVITING = re.compile(
    r"\b(?:for|needs?|needed|requires?|required|gather|get|grab|find|assemble|collect|invite|takes|by|is a|"
    r"group of|play(?:ed)? with|exactly)\W{1,3}$"
)
_LISTED = re.compile(r"\W*$| ?[,;:(+&/-]| (?:and|plus|minimum|game|rpg|larp|role|story|only)\b")
_ROLE = re.compile(r" ([a-z]+)s\b")
_AT_LEAST = re.compile(r" \(?(?:minimum|min\b|or more|at least|and up)")
_AT_MOST = re.compile(
    rf"\b(?:max(?:imum)?(?: of|:)?|up to|at most|no more than) ({NUMBER})(?! ?[a-oq-z])"
    rf"|({NUMBER}) (?:players )?max"
)
_GM_NAME = rf"(?:{TITLE}|narrator|storyteller|\w+ ?master|judge|host|director)\b"
_GM_BEFORE = re.compile(rf"\b{_GM_NAME}\)?(?:/\w+)?(?:,| and| ?[+&]| plus|, and) ?$")
_GM_AFTER = re.compile(
    rf"(?:\w*+ ?){{0,3}}?(?:,|,? and| ?\(?[+&]|,? \(?plus|,? with) ?(?:an? |one |1 ?|the |you as )?{_GM_NAME}"
)
_ONE_MORE_BEFORE = re.compile(
    r"\b(?:for|needs?|requires?|required):? (?:an?|one|1) [\w-]+ and $"
    r"|^\W*players? ?: (?:an?|one|1) [\w-]+(?:,| and) $"
)
_READER_BEFORE = re.compile(r"\byou(?:rself)?(?:,| and| \+) $")
_ONE_MORE_AFTER = re.compile(
    r"(?: ?\w+)?(?:,? plus |,? and (?:an additional|another) player|, one player as | play an? "
    r"| are [\w ]+, and there is an? |,? and (?:one|1) (?!d\d|\w+[ -]sided))"
)
_GM_LINE = re.compile(rf"\W*(?:an?|one|1) (?:player is (?:the )?(?=\w+\W*$))?{_GM_NAME}\W*$")


def find_players(rules: Passage, title: Passage, gm: bool | None) -> tuple[Players, Hit] | None:
    """The count that the rules or the title state, or else the one that the roles fix."""
    for hit in _stated(rules, title):
        if players := _read(hit, gm):
            return players, hit
    if hit_solo := _SOLO.first(rules) or _SOLO.first(title):
        with_others = re.search(r"\bor\b", hit_solo.sentence.text)
        return Players(1, None if with_others else 1, "stated"), hit_solo
    if hit_duel := _ONE_ON_ONE.first(rules):
        return Players(2, 2, "stated"), hit_duel
    return implied_players(rules, gm)


def _stated(rules: Passage, title: Passage) -> Iterator[Hit]:
    """Counts that may be of players, the surest first."""
    yield from (hit for hit in _LABELLED.hits(rules) if not _UNIT.match(hit.after) and _is_whole(hit))
    yield from filter(_is_under_label, _OPENING_COUNT.hits(rules))
    for passage in (rules, title):
        yield from filter(_counts_the_table, _COUNTED.hits(passage))
        yield from filter(_is_for_people, _GAME_FOR.hits(passage))
    yield from (hit for hit in _TITLE_FOR.hits(title) if _is_range(hit) or not hit.after)
    yield from filter(_counts_roles, _ROLE_RANGE.hits(rules))


def _is_under_label(hit: Hit) -> bool:
    """A count on the line below "Players:", after "Plays", or in "you and two others"."""
    if _UNIT.match(hit.after):
        return False
    place = hit.sentence.place
    above = hit.passage.sentences[place - 1].text if place else ""
    return bool(hit.match["plays"]) or (
        _is_range(hit) and above.endswith(("players:", "players")) and len(above) < 20
    )


def _is_range(hit: Hit) -> bool:
    return any(hit.match[part] for part in ("limit", "high", "open"))


def _is_whole(hit: Hit) -> bool:
    """Not "Players: one is the GM", which starts a list of roles."""
    return _is_range(hit) or number(hit.match["low"]) > 1 or not hit.after.strip(" .)")


def _counts_the_table(hit: Hit) -> bool:
    sentence, before = hit.sentence, hit.before
    invited = bool(_INVITING.search(before))
    if _UNIT.match(hit.match["describing"]) or (_IN_A_RULE.search(before) and not invited):
        return False
    early = sentence.place < _OPENING_SENTENCES
    opens = not any(map(str.isalpha, before))
    if _is_range(hit):
        # "One or two players will host" shares out roles.
        wide = hit.match["open"] or " or " not in hit.match[0]
        return invited or sentence.in_kit or early or bool(wide and (opens or hit.match["noun"] == "players"))
    if hit.match["describing"].strip(" -") and not (invited or sentence.in_kit):
        return False
    listed = bool(_LISTED.match(hit.after))
    if number(hit.match["low"]) == 1:
        # "One player is the ghost" names a role.
        return (
            listed
            and not hit.after.startswith((":", " (", ", the"))
            and (invited or sentence.in_kit or (early and opens))
        )
    if hit.match["noun"] not in ("players", "player", "participants"):
        return sentence.in_kit or (invited and (early or listed)) or (early and opens and listed)
    return invited or sentence.in_kit or early or (opens and listed)


def _is_for_people(hit: Hit) -> bool:
    """Not "play the game for 10 minutes", nor "a story for one of them"."""
    exact_one = not _is_range(hit) and number(hit.match["low"]) == 1
    if exact_one and re.match(r" (?!person|player\b(?! char))\w", hit.after):
        return False
    return not _UNIT.match(hit.after) and (_is_range(hit) or hit.sentence.place < _OPENING_SENTENCES * 2)


def _counts_roles(hit: Hit) -> bool:
    """A range of some role, in a list of needs or opening the game. "1-2: ..." is a table's row."""
    if not _is_range(hit) or _UNIT.match(hit.after) or not hit.after.strip():
        return False
    opening = hit.sentence.place < _OPENING_SENTENCES and not any(map(str.isalpha, hit.before))
    # "3-6 Investigators", with its capital, is a role wherever it stands.
    if hit.match["high"] and (role := _ROLE.match(hit.after)) and _is_addressed_role(role[1], hit.passage):
        return True
    gathered = hit.sentence.place < _OPENING_SENTENCES and bool(_INVITING.search(hit.before))
    return opening or gathered or (_lists_needs(hit) and not _IN_A_RULE.search(hit.before))


def _lists_needs(hit: Hit) -> bool:
    return hit.sentence.in_kit or hit.before.startswith(("players:", "player:", "players :", "player :"))


def _is_addressed_role(role: str, rules: Passage) -> bool:
    return f"each {role.capitalize()}" in rules.source or f"Each {role.capitalize()}" in rules.source


def _read(hit: Hit, gm: bool | None) -> Players | None:
    match = hit.match
    limit, low = match["limit"] or "", number(match["low"])
    high: int | None = number(match["high"]) if match["high"] else low
    if match["and"] and limit != "between ":
        return None
    extra = int(_counts_one_apart(hit, gm))
    if limit == "up to ":
        # Two at the table, unless the count is of those who join someone.
        low = min(2 - extra, low)
    elif match["open"] or limit not in ("", "between ") or _AT_LEAST.match(hit.after):
        most = _AT_MOST.search(hit.after)
        high = number(most[1] or most[2]) if most else None
    if not 1 <= low <= (high or low) <= _MOST_PLAYERS:
        return None
    return Players(low + extra, high and high + extra, "stated")


def _counts_one_apart(hit: Hit, gm: bool | None) -> bool:
    """Whether the count leaves out a game master, or the reader who gathers the friends."""
    if _GM_BEFORE.search(hit.before) or _GM_AFTER.match(hit.after) or _READER_BEFORE.search(hit.before):
        return True
    # In "needs a board and four players", the first is no person.
    if _ONE_MORE_BEFORE.search(hit.before) and (gm or "player" not in hit.match[0]):
        return True
    if re.search(r"\ban? \w+ and \w", hit.match[0]) or (gm and _ONE_MORE_AFTER.match(hit.after)):
        return True
    if re.match(r"\W*you", hit.match[0]):
        return True
    if re.search(r"\bother\b", hit.match[0]) or "friend" in hit.match[0]:
        return not re.search(r"\b(?:for|of|are) $", hit.before) and (
            bool(hit.before.strip()) or hit.sentence.in_kit
        )
    index = hit.sentence.place
    lines = [line.text for line in hit.passage.sentences[max(0, index - 1) : index + 2]]
    # After "3+ players", "one player is the GM" picks one of them.
    return any(_GM_LINE.match(line) and not ("player" in line and "player" in hit.match[0]) for line in lines)
