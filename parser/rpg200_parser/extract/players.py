"""How many people sit at the table, game master included."""

import re
from collections.abc import Iterator

from rpg200_parser.extract.gm import ONE_PLAYER_IS, TITLE
from rpg200_parser.extract.numbers import NUMBER, number
from rpg200_parser.extract.passage import Cue, Hit, Passage, first_hit
from rpg200_parser.model import Players

_MOST_PLAYERS = 100
_OPENING_SENTENCES = 4

_COUNT = (
    r"(?<![\w+/.-])(?P<limit>at least |(?:a )?min(?:imum|\.)? (?:of )?|up to |between )?"
    rf"(?P<low>{NUMBER})(?:(?:, {NUMBER})*,?(?: ?-{{1,2}} ?| to | or |(?P<and> and ))(?P<high>{NUMBER}))?"
    r"(?P<open> ?\+| \(?or more\)?| plus\b(?! an?\b| one| the)| and up| ?- ?(?:n|x|∞|many|infinit\w+)\b| to (?:many|infinity))?"
)
_PEOPLE_WORDS = (
    "player players people person persons participants friend friends folks humans roleplayers pcs"
)
_PEOPLE = rf"(?:{'|'.join(_PEOPLE_WORDS.split())})\b"
_GAME = r"(?:game|rpg|larp|storygame|roleplay|poem|tale|story|experience|adventure|mystery|ritual|played|designed)"
_ANY_NUMBER = "1 2 3 4 5 6 7 8 9 10 one two three four five six seven eight nine ten"

_LABELLED = Cue("players participants player", rf"\b(?:players|participants|player count) ?[:=] ?\(?{_COUNT}")
_COUNTED = Cue(
    _PEOPLE_WORDS,
    rf"{_COUNT}(?P<describing>[ -]?| (?:(?!of |the |to |for |per |each |from |and |points? )[a-z-]+,? ){{1,3}}?)(?P<noun>{_PEOPLE})",
)
_GAME_FOR = Cue(
    "for by",
    rf"(?:\b{_GAME}\b[^.:]{{0,60}}?\b(?:for|by)|^\W*for) (?:exactly |groups of )?(?:an? \w+ and )?{_COUNT}",
)
_TITLE_FOR = Cue("for", rf"\bfor {_COUNT}")
# Any noun will do for a range that opens a line: "3+ Pirates".
_ROLE_RANGE = Cue(_ANY_NUMBER, rf"{_COUNT}(?=,? plus | (?:[a-z]+ ){{0,2}}?[a-z]+s\b|\W*$)")
_SOLO = Cue(
    "solo solitaire single alone yourself",
    r"\b(?:(?:solo|solitaire|single[ -]player)(?: [\w-]+){0,3} (?:game|rpg|larp|adventure|experience|roleplay\w*)"
    r"|play(?:ed)? (?:this (?:game )?)?(?:solo|alone|by yourself))\b|^\W*(?:solo|solitaire|single[ -]player)\W*$",
    unless=r"\b(?:variant|if|when|optional)\b",
)
_ONE_ON_ONE = Cue("v vs on", r"\b(?:1 ?(?:vs?\.?|-?on-?) ?1|one[ -]on[ -]one) (?:game|rpg|larp|role)")
_PAIR = (
    # "The other players" and "the other's" would be any number of people.
    Cue(
        "other",
        r"\b(?:one|1) (?:player|person|of you|is|plays|will)\b.{0,90}?\bthe other(?: player| person| one)?"
        r"(?:,| is| plays?| will| the| an?| takes| as| controls| becomes| acts)\b",
        unless=r"\b(?:pairs?|each|if|when|two players)\b",
    ),
    Cue("other", r"^\W*the other(?: player| person)? (?:is|plays|will (?:be|play)|takes (?:on )?the role)\b"),
    Cue("player", rf"\b{TITLE}(?:,| and| \+) (?:a )?player(?:,|\W*$)"),
    Cue("two", r"\b(?:the two of you|you two|you are two|you're two|you play two)\b"),
)
# These also describe two among many, so they count only where nothing speaks of a group.
_PAIR_IF_NO_GROUP = (
    Cue("both", r"\bboth (?:players|of you)\b"),
    Cue("other", r"\bthe other (?:player|person)\b(?!s)"),
    Cue("partner friend", r"\b(?:you and (?:a|your)|with a|find a|grab a|get a) (?:partner|friend)\b"),
    Cue(
        "one",
        r"\bone (?:player|of you|person) (?:is|plays)\b.{0,60}\bone (?:player |of you |person )?(?:is |plays |the )",
    ),
    Cue("who", r"\bwho (?:will )?(?:plays?|is|be) .{0,30} and who (?:will )?(?:plays?|is|be)\b"),
    Cue("player", r"\bplayer (?:2|two|b)\b"),
)
_TRIO = Cue("two three", r"\b(?:the other two(?: players)? (?:are|play)|the three of you|you are three)\b")
_GROUP = Cue(
    "everyone everybody others group players circle clockwise anyone rest player whoever",
    r"\b(?:every(?:one|body)|others|group|(?:other|all|remaining) players|circle|clockwise|the rest|whoever"
    r"|(?:another|next|any|third) player|player (?:3|three|c|to|on|with|who))\b",
)
_COMPANY = frozenset(
    "player players everyone everybody group others gm participants friends partner together turns pcs pc"
    " characters team party we us opponent whoever vote teammates both yourselves person crew npc npcs".split()  # noqa: SIM905
)
# A system of stats also says only "you", but is meant for a group.
_SYSTEM = frozenset(
    "stat stats attribute attributes skills setting class damage hp xp combat level company target score points succeed fail other another".split()  # noqa: SIM905
)
_YOU = frozenset({"you"})
_SENTENCES_TO_YOU = 4
_MAY_BE_ALONE = Cue(
    "alone solo",
    r"\b(?:if|when) (?:you(?:'re| are)? )?play(?:ing)? (?:alone|solo)\b|\b(?:alone|solo),? or (?:with|in a)\b",
)

# What follows a number that counts something else.
_UNIT = re.compile(
    r"[ -]?(?:\w+ )??(?:min|hour|sec|day|week|month|year|round|turn|scene|point|card|di[ce]|d\d|token|coin|word|sided|times|sentence"
    r"|question|success|damage|hp|item|thing|object|piece|sheet|trait|skill|stat|page|line|pen|candle|deck|act\b|of\b|each\b|per\b"
    r"|is\b|means\b|you\b)"
)
# A count within a rule: "if two players tie", "choose 2 players".
_IN_A_RULE = re.compile(
    r"\b(?:if|when|whenever|once|until|unless|after|while|no|any|only|every|each|other|last|first|remaining|choose"
    r"|pick|select|than|between|save|kill|against|to|into)\b(?: \w+)? $|\b(?:if|when|whenever|until|unless)\b[^,:]*$"
)
_INVITING = re.compile(
    r"\b(?:for|needs?|needed|requires?|required|gather|get|grab|find|assemble|collect|invite|takes|by|is a|"
    r"group of|play(?:ed)? with|exactly)\W{1,3}$"
)
_LISTED = re.compile(r"\W*$| ?[,;:(+&/-]| (?:and|plus|minimum|game|rpg|larp|role|story|only)\b")
_AT_LEAST = re.compile(r" \(?(?:minimum|min\b|or more|at least|and up)")
_GM_NAME = rf"(?:{TITLE}|narrator|storyteller|\w+ ?master|judge|host|director)\b"
_GM_BEFORE = re.compile(rf"\b{_GM_NAME}\)?(?:/\w+)?(?:,| and| ?[+&]| plus|, and) ?$")
_GM_AFTER = re.compile(
    rf"(?:\w* ?){{0,3}}?(?:,|,? and| ?\(?[+&]|,? \(?plus|,? with) ?(?:an? |one |1 ?|the |you as )?{_GM_NAME}"
)
_ONE_MORE_BEFORE = re.compile(
    r"\b(?:for|needs?|requires?|required):? (?:an?|one|1) [\w-]+ and $|\byou(?:rself)?(?:,| and| \+) $"
)
_ONE_MORE_AFTER = re.compile(
    r"(?: ?\w+)?(?:,? plus |, one player as | play an? |,? and (?:one|1) (?!d\d|\w+[ -]sided))"
)
_GM_LINE = re.compile(rf"\W*(?:an?|one|1) {_GM_NAME}\W*$")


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
    return _implied(rules, gm)


def _stated(rules: Passage, title: Passage) -> Iterator[Hit]:
    """Counts that may be of players, the surest first."""
    yield from (hit for hit in _LABELLED.hits(rules) if not _UNIT.match(hit.after) and _is_whole(hit))
    for passage in (rules, title):
        yield from filter(_counts_the_table, _COUNTED.hits(passage))
        yield from filter(_is_for_people, _GAME_FOR.hits(passage))
    yield from (hit for hit in _TITLE_FOR.hits(title) if _is_range(hit) or not hit.after)
    yield from filter(_counts_roles, _ROLE_RANGE.hits(rules))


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
    return invited or sentence.in_kit or (early and (opens or listed)) or (opens and listed)


def _is_for_people(hit: Hit) -> bool:
    """Not "play the game for 10 minutes", nor "a story for one of them"."""
    exact_one = not _is_range(hit) and number(hit.match["low"]) == 1
    if exact_one and re.match(r" (?!person|player)\w", hit.after):
        return False
    return not _UNIT.match(hit.after) and (_is_range(hit) or hit.sentence.place < _OPENING_SENTENCES * 2)


def _counts_roles(hit: Hit) -> bool:
    """A range of some role, in a list of needs or opening the game. "1-2: ..." is a table's row."""
    if not _is_range(hit) or _UNIT.match(hit.after) or not hit.after.strip():
        return False
    opening = hit.sentence.place < _OPENING_SENTENCES and not any(map(str.isalpha, hit.before))
    gathered = hit.sentence.place < _OPENING_SENTENCES and bool(_INVITING.search(hit.before))
    return opening or gathered or (hit.sentence.in_kit and not _IN_A_RULE.search(hit.before))


def _read(hit: Hit, gm: bool | None) -> Players | None:
    match = hit.match
    limit, low = match["limit"] or "", number(match["low"])
    high: int | None = number(match["high"]) if match["high"] else low
    if match["and"] and limit != "between ":
        return None
    if limit == "up to ":
        low = min(2, low)
    elif match["open"] or limit not in ("", "between ") or _AT_LEAST.match(hit.after):
        high = None
    if not 1 <= low <= (high or low) <= _MOST_PLAYERS:
        return None
    extra = int(_counts_one_apart(hit, gm))
    return Players(low + extra, high and high + extra, "stated")


def _counts_one_apart(hit: Hit, gm: bool | None) -> bool:
    """Whether the count leaves out a game master, or the reader who gathers the friends."""
    if _GM_BEFORE.search(hit.before) or _GM_AFTER.match(hit.after) or _ONE_MORE_BEFORE.search(hit.before):
        return True
    if re.search(r"\ban? \w+ and \w", hit.match[0]) or (gm and _ONE_MORE_AFTER.match(hit.after)):
        return True
    if re.search(r"\bother\b", hit.match[0]) or "friend" in hit.match[0]:
        return not re.search(r"\b(?:for|of|are) $", hit.before) and (
            bool(hit.before.strip()) or hit.sentence.in_kit
        )
    index = hit.sentence.place
    return any(_GM_LINE.match(line.text) for line in hit.passage.sentences[max(0, index - 1) : index + 2])


def _implied(rules: Passage, gm: bool | None) -> tuple[Players, Hit] | None:
    if hit := _TRIO.first(rules):
        return Players(3, 3, "implied"), hit
    if hit := first_hit(_PAIR, rules) or _pair_without_group(rules):
        return Players(2, 2, "implied"), hit
    if hit := _MAY_BE_ALONE.first(rules):
        return Players(1, None, "implied"), hit
    if gm is False and (hit := _lone_reader(rules)):
        return Players(1, 1, "implied"), hit
    return None


def _pair_without_group(rules: Passage) -> Hit | None:
    if _GROUP.first(rules):
        return None
    no_plural = rules.words.isdisjoint({"players", "each"})
    return first_hit(_PAIR_IF_NO_GROUP, rules) or (ONE_PLAYER_IS.first(rules) if no_plural else None)


def _lone_reader(rules: Passage) -> Hit | None:
    """Rules that speak to "you" throughout, and of nobody else at the table."""
    if not (_COMPANY | _SYSTEM).isdisjoint(rules.words) or len(rules.having(_YOU)) < _SENTENCES_TO_YOU:
        return None
    return next(rules.mentions(_YOU))
