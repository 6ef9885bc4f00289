"""How many people sit at the table, game master included."""

import re
from collections.abc import Iterator

from rpg200_parser.extract.apart import GM_BEFORE, counts_one_apart
from rpg200_parser.extract.gm import TITLE
from rpg200_parser.extract.numbers import NUMBER, number
from rpg200_parser.extract.passage import Cue, Hit, Passage
from rpg200_parser.extract.roles import implied_players
from rpg200_parser.model import Players

_MOST_PLAYERS = 999
_OPENING_SENTENCES = 4

_COUNT = (
    r"(?<![\w+/.])(?<!\w-)(?P<limit>at ?least |(?:a )?min(?:imum|\.)? (?:of )?|between "
    r"|(?P<most>up to |(?:a )?max(?:imum|\.)? (?:of )?|at most |no more than ))?\(?"
    rf"(?P<low>{NUMBER})(?:(?:, ?{NUMBER})*(?:,(?=\d\+)|,?(?: ?-{{1,2}} ?|-to-| thr(?:u|ough) | until "
    rf"| (?:and up )?to (?:a maximum of )?| or |(?P<and> and )))(?P<high>{NUMBER}))?"
    rf"(?:-?ish)?(?P<open>\+|,000| \+(?! ?(?:an?|1|one|{TITLE})\b)| \(?or more\)?| plus\b(?! an?\b| one| the)"
    r"| and up| ?- ?(?:[∞?]|(?:n|x|many|infinit\w+)\b)"
    r"| to (?:many|infinity))?"
)
_PEOPLE_WORDS = (
    "player players people person persons participants friend friends folks humans roleplayers pcs"
    " buddies pals others ppl"
)
_PEOPLE = rf"(?:{'|'.join(_PEOPLE_WORDS.split())})\b"
_GAME = (
    r"(?:game|rpg|larp|storygame|roleplay|poem|tale|story|experience|adventure|mystery|ritual"
    r"|played|designed|conversation|exercise|activity|drama|tragedy|comedy)"
)
_ANY_NUMBER = "1 2 3 4 5 6 7 8 9 10 one two three four five six seven eight nine ten twelve 12 15 16 20"

_LABELLED = Cue(
    "players participants player friends cast people",
    rf"\b(?:players|participants|friends|player count|cast|people)(?: needed| required)? ?"
    rf"(?:[:=] ?\(?|- (?=\d+\W*$)|(?:- |\()?(?=\d+ ?[-+])){_COUNT}",
)
_COUNTED = Cue(
    _PEOPLE_WORDS,
    rf"\b{_COUNT}\)?(?P<describing>[ -]?| of your | (?:(?!of |the |to |for |per |each |from |and "
    rf"|points? )[a-z-]+,? ){{1,3}}?)(?P<noun>{_PEOPLE})",
    also=_ANY_NUMBER,
)
_GAME_FOR = Cue(
    "for by",
    rf"(?:\b{_GAME}\b[^.:]{{0,60}}?\b(?:for|by)|^\W*for) (?:exactly |groups of )?(?:an? \w+ and )?{_COUNT}",
    also=_ANY_NUMBER,
)
_OPENING_COUNT = Cue(_ANY_NUMBER, rf"^\W*(?P<plays>plays |(?:you|yourself) \(?and (?=.* others?\b))?{_COUNT}")
_GROUP_OF = Cue(
    "group best takes p play played",
    r"(?:^\W*(?:for|in|gather|get) a group of |\bbest (?:played )?with |\bplay(?:ed)? with (?=\d+[-+])"
    r"|\bit takes (?=\w+ to play)"
    rf"|(?=\d(?:-\d|\+)p\b|\dp (?:game|rpg)|\dp\))){_COUNT}",
)
_TITLE_FOR = Cue("for", rf"\bfor {_COUNT}")
# Any noun will do for a range that opens a line: "3+ Pirates".
_ROLE_RANGE = Cue(_ANY_NUMBER, rf"\b{_COUNT}(?=,? plus | (?:[a-z]+ ){{0,2}}?[a-z]+s\b|\W*$)")
_SOLO = Cue(
    "solo solitaire solitary single alone yourself player person",
    r"\b(?:(?:solo|solitaire|solitary|(?:single|one|1)-(?:player|person)|single player"
    r"|an? (?:one|1) player)(?: [\w-]+){0,3} (?:game|rpg|larp|adventure|experience|ritual"
    r"|roleplay\w*)"
    r"|play(?:ed)? (?:this (?:game )?)?(?:solo|alone|by yourself)"
    r"|game for (?:a single (?:player|person)|you alone))\b"
    r"|^\W*(?:solo|solitaire|single[ -]player)\W*$",
    unless=r"\b(?:variant|if|when|optional|cannot|can't|never)\b",
)
_WITH_FRIENDS = Cue("with group multiplayer", r"^\W*(?:with (?:friends|others)|group play|multiplayer)\b")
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
    r"\b(?:for|needs?|needed|requires?|required|gather|get|grab|find|assemble|collect|invite|takes|by|an?|"
    r"group of|(?:play(?:ed)?|gather|sit(?: down)?|together) with|exactly|bring|recruit|accepts)\W{1,3}$"
)
_YOU_AND = re.compile(r"\W*you \(?and $")
# "Four people are trapped in a lift", as a game's first words, is its cast.
_SEATED = re.compile(r" (?:are|sit|play|meet|take|face|stand|gather)\b")
_LISTED = re.compile(r"\W*$| ?[,;:(+&/-]| (?:and|plus|minimum|game|rpg|larp|role|story|only)\b")
_ROLE = re.compile(r" ([a-z]+)s\b")
# "Two players are duellists and the rest are the crowd" leaves the top open.
_AND_THE_REST = re.compile(r"(?:\band|,) (?:the rest|everyone else|the others)\b")
_PLAYER_VERBS = ("chooses", "describes", "draws", "picks", "writes", "rolls", "takes", "names", "creates")
_AT_LEAST = re.compile(r" \(?(?:minimum|min\b|or more|at least|and up)")
_AT_MOST = re.compile(
    rf"\b(?:max(?:imum)?(?: of|:)?|up to|at most|no more than) ({NUMBER})(?! ?[a-oq-z])"
    rf"|({NUMBER}) (?:players )?max"
)


def find_players(rules: Passage, title: Passage, gm: bool | None) -> tuple[Players, Hit] | None:
    """The count that the rules or the title state, or else the one that the roles fix."""
    for hit in _stated(rules, title):
        if players := _read(hit, gm):
            return players, hit
    if hit_solo := _SOLO.first(rules) or _SOLO.first(title):
        with_others = re.search(r"\bor\b", hit_solo.sentence.text) or _WITH_FRIENDS.first(rules)
        return Players(1, None if with_others else 1, "stated"), hit_solo
    if hit_duel := _ONE_ON_ONE.first(rules):
        return Players(2, 2, "stated"), hit_duel
    return implied_players(rules, gm)


def _stated(rules: Passage, title: Passage) -> Iterator[Hit]:
    """Counts that may be of players, the surest first."""
    yield from (hit for hit in _LABELLED.hits(rules) if not _UNIT.match(hit.after) and _is_whole(hit))
    counted = list(filter(_counts_the_table, _COUNTED.hits(rules)))
    yield from (hit for hit in counted if hit.sentence.in_kit)
    yield from filter(_is_under_label, _OPENING_COUNT.hits(rules))
    yield from counted
    yield from filter(_is_for_people, _GAME_FOR.hits(rules))
    yield from filter(_counts_the_table, _COUNTED.hits(title))
    yield from filter(_is_for_people, _GAME_FOR.hits(title))
    yield from (hit for hit in _TITLE_FOR.hits(title) if _is_range(hit) or _ends_a_title(hit))
    yield from (hit for hit in _GROUP_OF.hits(rules) if not _UNIT.match(hit.after))
    yield from filter(_counts_roles, _ROLE_RANGE.hits(rules))


def _ends_a_title(hit: Hit) -> bool:
    """Not "For 3 Days", nor "For One Night Only"."""
    return not hit.after or (not _UNIT.match(hit.after) and bool(re.match(r"\W{2}|\W$| with ", hit.after)))


def _is_under_label(hit: Hit) -> bool:
    """A count on the line below "Players:", after "Plays", or in "you and two others"."""
    if _UNIT.match(hit.after):
        return False
    place = hit.sentence.place
    above = hit.passage.sentences[place - 1].text if place else ""
    return bool(hit.match["plays"]) or (
        _is_range(hit) and above.endswith(("players:", "players", "players.")) and len(above) < 20
    )


def _is_range(hit: Hit) -> bool:
    return any(hit.match[part] for part in ("limit", "high", "open"))


def _is_whole(hit: Hit) -> bool:
    """Not "Players: one is the GM", which starts a list of roles."""
    if not re.search("[:=(]", hit.match[0]) and len(hit.before.split()) > 2:
        # "Give the players 1-3 coins" has no label.
        return False
    return _is_range(hit) or number(hit.match["low"]) > 1 or not hit.after.strip(" .)")


def _counts_the_table(hit: Hit) -> bool:
    sentence, before = hit.sentence, hit.before
    invited = bool(_INVITING.search(before) or GM_BEFORE.search(before) or _YOU_AND.match(before))
    if _UNIT.match(hit.match["describing"].replace(" of your", "")) or (
        _IN_A_RULE.search(before) and not invited
    ):
        return False
    early = sentence.place < _OPENING_SENTENCES
    opens = not any(map(str.isalpha, before))
    if hit.match["noun"] == "others" and not (invited or sentence.in_kit):
        return False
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
    seated = bool(_SEATED.match(hit.after))
    if hit.match["noun"] not in ("players", "player", "participants"):
        fetched = early and listed and before.endswith(", ")
        return (
            sentence.in_kit
            or fetched
            or (invited and (early or listed))
            or (early and opens and (listed or seated))
        )
    return invited or sentence.in_kit or early or (opens and listed)


def _is_for_people(hit: Hit) -> bool:
    """Not "play the game for 10 minutes", nor "a story for one of them"."""
    exact_one = not _is_range(hit) and number(hit.match["low"]) == 1
    if exact_one and re.match(r" (?!person|player\b(?! char))\w", hit.after):
        return False
    return not _UNIT.match(hit.after) and (_is_range(hit) or hit.sentence.place < _OPENING_SENTENCES * 2)


def _counts_roles(hit: Hit) -> bool:
    """A range of some role, in a list of needs or opening the game. "1-2: ..." is a table's row."""
    if _UNIT.match(hit.after) or not hit.after.strip():
        return False
    if not _is_range(hit):
        return _gathers_a_role(hit)
    opening = hit.sentence.place < _OPENING_SENTENCES and not any(map(str.isalpha, hit.before))
    # "3-6 Investigators", with its capital, is a role wherever it stands.
    if hit.match["high"] and (role := _ROLE.match(hit.after)) and _is_addressed_role(role[1], hit.passage):
        return True
    _, after = hit.as_written()
    if hit.sentence.place < _OPENING_SENTENCES * 2 and re.match(r" [A-Z][A-Za-z]+[sS]\b", after):
        return not hit.match["limit"] and not _IN_A_RULE.search(hit.before)
    gathered = hit.sentence.place < _OPENING_SENTENCES and bool(_INVITING.search(hit.before))
    return opening or gathered or (_lists_needs(hit) and not _IN_A_RULE.search(hit.before))


def _gathers_a_role(hit: Hit) -> bool:
    """Such as "three Witches", where each Witch then does what players do. "Nine holes" has no capital."""
    role = _ROLE.match(hit.after)
    if not role or role[1] == "player" or hit.sentence.place >= _OPENING_SENTENCES * 2:
        return False
    singulars = (role[1], role[1].removesuffix("e"))
    acts = any(f"each {one} {verb}" in hit.passage.folded for one in singulars for verb in _PLAYER_VERBS)
    return acts and hit.as_written()[1][1].isupper()


def _lists_needs(hit: Hit) -> bool:
    return hit.sentence.in_kit or hit.before.startswith(("players:", "player:", "players :", "player :"))


def _is_addressed_role(role: str, rules: Passage) -> bool:
    return f"each {role.capitalize()}" in rules.source or f"Each {role.capitalize()}" in rules.source


def _read(hit: Hit, gm: bool | None) -> Players | None:
    match = hit.match
    limit, low = "up to " if match["most"] else match["limit"] or "", number(match["low"])
    if not limit and re.search(r"\bmin(?:imum|\.) $", hit.before):
        limit = "at least "
    high: int | None = number(match["high"]) if match["high"] else low
    if match["and"] and limit != "between ":
        return None
    if hit.after.startswith((" or less", " or fewer")):
        limit = "up to "
    extra = int(counts_one_apart(hit, gm))
    if limit == "up to ":
        # Two at the table, unless the count is of those who join someone.
        low = min(2 - extra, low)
    elif match["open"] or (limit and not match["high"]) or _AT_LEAST.match(hit.after):
        most = _AT_MOST.search(hit.after)
        high = number(most[1] or most[2]) if most else None
    if _AND_THE_REST.search(hit.after) and high == low:
        high, extra = None, 1
    if not 1 <= low <= (high or low) <= _MOST_PLAYERS:
        return None
    return Players(low + extra, high and high + extra, "stated")
