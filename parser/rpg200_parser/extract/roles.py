"""The number of players where none is written, but the roles fix it."""

import re

from rpg200_parser.extract.duties import ONE_PLAYER_IS
from rpg200_parser.extract.gm import TITLE
from rpg200_parser.extract.numbers import number
from rpg200_parser.extract.passage import Cue, Hit, Passage, first_hit, word_set
from rpg200_parser.model import Players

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
    Cue("back", r"\bplayers sit back[ -]to[ -]back"),
    Cue("partner", r"\b(?:turn|players?|each)\b.* for their partner\b"),
    Cue("opponent partner", r"^\W*you and your (?:opponent|partner)\b"),
)
# These also describe two among many, so they count only where nothing speaks of a group.
_PAIR_IF_NO_GROUP = (
    Cue("both", r"\bboth (?:players|of you)\b"),
    Cue("other", r"\bthe other (?:player|person)\b(?!s)"),
    Cue("partner friend", r"\b(?:you and (?:a|your)|with a|find a|grab a|get a|for a) (?:partner|friend)\b"),
    Cue(
        "one",
        r"\bone (?:player|of you|person) (?:is|plays)\b.{0,60}\bone (?:player |of you |person )?(?:is "
        r"|plays |the )",
    ),
    Cue("who", r"\bwho (?:will )?(?:plays?|is|be) .{0,30} and who (?:will )?(?:plays?|is|be)\b"),
    Cue("other", r"^\W*one of you\b.* the other\b(?! \w+s\b)"),
    Cue("partner", r"\b(?:communicat\w+|talk|play) with your partner"),
    Cue("player", r"\bplayer (?:2|two|b)\b"),
    Cue(
        "neither both partner opponent",
        r"\bneither of you\b|\byou (?:will )?both\b|\byour opponent\b"
        r"|\b(?:your|their) partner's? (?:turn|answer)",
    ),
)
_ADDRESSED = Cue(
    "two three four five",
    r"\b(?:the (?=\w+ of you)|you (?=\w+ (?:are|will|have|must)\b)|between you |you(?: are|'re| play) "
    r"|(?:has|are) (?=\w+ roles))"
    r"(?P<count>two|three|four|five)\b(?! (?:days|hours|steps|years|minutes|cards))",
)
_OTHER_TWO = Cue("two", r"\bthe other two(?: players)? (?:are|play)\b")
_GROUP = Cue(
    "everyone everybody others group players circle clockwise anyone rest player",
    r"\b(?:every(?:one|body)|others|group|(?:other|all|remaining) players|circle|clockwise|the rest"
    r"|(?:another|next|any|third) player|player (?:3|three|c|to|on|with|who))\b",
)
_COMPANY = word_set(
    "player players everyone everybody group others gm participants friends together turns pcs pc"
    " characters team party we us opponent whoever vote teammates both yourselves crew npc npcs"
)
# A system of stats also says only "you", but is meant for a group.
_SYSTEM = word_set(
    "stat stats attribute attributes skills setting class damage hp xp combat level company target score"
    " points fail other"
)
_ROLE_HEADING = re.compile(r"\b([A-Z][A-Za-z]{2,15})(?:'s \w+)?:")
_VERB_FOLLOWS = re.compile(
    r" (?:describes|chooses|asks|narrates|says|tells|decides|reveals|answers|picks|takes|guesses)\b"
)
_YOU = frozenset({"you"})
_SENTENCES_TO_YOU = 4
_MAY_BE_ALONE = Cue(
    "alone solo",
    r"\b(?:if|when) (?:you(?:'re| are)? )?play(?:ing)? (?:alone|solo)\b"
    r"|\b(?:alone|solo),? or (?:with|in a)\b",
)


def implied_players(rules: Passage, gm: bool | None) -> tuple[Players, Hit] | None:
    if hit := _ADDRESSED.first(rules):
        count = number(hit.match["count"])
        return Players(count, count, "implied"), hit
    if hit := _OTHER_TWO.first(rules):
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
    if len(singled_out := list(ONE_PLAYER_IS.hits(rules))) == 2:
        return singled_out[0]
    no_plural = rules.words.isdisjoint({"players", "each"})
    return (
        first_hit(_PAIR_IF_NO_GROUP, rules)
        or (ONE_PLAYER_IS.first(rules) if no_plural else None)
        or _two_roles(rules)
    )


def _two_roles(rules: Passage) -> Hit | None:
    """Exactly two roles that head lines ("Runner:") and act ("Runner hides"), and no word of players."""
    if not rules.words.isdisjoint({"players", "player", "gm"}):
        return None
    headed = {match[1].lower() for match in _ROLE_HEADING.finditer(rules.source)}
    acting = [role for role in sorted(headed) if _acts(role, rules)]
    return next(rules.mentions(frozenset(acting))) if len(acting) == 2 else None


def _acts(role: str, rules: Passage) -> bool:
    mentions = list(rules.mentions(frozenset({role})))
    return len(mentions) > 3 and any(_VERB_FOLLOWS.match(hit.after) for hit in mentions)


def _lone_reader(rules: Passage) -> Hit | None:
    """Rules that speak to "you" throughout, and of nobody else at the table."""
    tests_against_others = "roll" in rules.words and not rules.words.isdisjoint({"succeed", "another"})
    if (
        tests_against_others
        or not (_COMPANY | _SYSTEM).isdisjoint(rules.words)
        or len(rules.having(_YOU)) < _SENTENCES_TO_YOU
    ):
        return None
    return next(rules.mentions(_YOU))
