"""The number of players where none is written, but the roles fix it."""

from rpg200_parser.extract.cast import named_roles
from rpg200_parser.extract.company import lone_reader, speaks_of_a_group
from rpg200_parser.extract.duties import ONE_PLAYER_IS
from rpg200_parser.extract.gm import TITLE
from rpg200_parser.extract.numbers import number
from rpg200_parser.extract.passage import Cue, Hit, Passage, first_hit
from rpg200_parser.extract.roll_call import listed_roles
from rpg200_parser.model import Players

_PAIR = (
    # "The other players" and "the other's" would be any number of people.
    Cue(
        "other",
        r"\b(?:one|1) (?:player|person|of you|is|plays|will)\b.{0,90}?\bthe other(?: player| person| one)?"
        r"(?:,| is| plays?| will| the| an?| takes| as| controls| becomes| acts)\b",
        unless=r"\b(?:pairs?|each|if|when|two players|pool|die|dice|stat)\b",
    ),
    Cue("other", r"^\W*the other(?: player| person)? (?:is|plays|will (?:be|play)|takes (?:on )?the role)\b"),
    Cue(
        "other",
        r"^\W*one player [a-z]+s [^,]{3,40}, (?:and |while )?the other [a-z]+s (?!are\b)",
        unless=r"\b(?:each|pairs?|players)\b",
    ),
    Cue(
        "who",
        r"\b(?:decide|choose) who (?:will )?(?:plays?|is|be) [\w ]{2,30} and who (?:will )?(?:plays?|is"
        r"|be) [\w ]{2,30}\W*$",
        unless=r"\b(?:else|rest|others)\b",
    ),
    Cue("player", rf"\b{TITLE}(?:,| and| \+) (?:a |one |1 )?player(?:,|\W*$)"),
    Cue(
        "other",
        r"^\W*one (?:player )?(?:is|plays)\b[^.]{3,60}[,;] (?:the other,|other player (?:is|plays)\b)",
    ),
    Cue("pair", r"\bthe pair of you\b"),
    Cue("back", r"\bplayers sit back[ -]to[ -]back"),
    Cue("partner", r"\b(?:turn|players?|each)\b.* for their partner\b"),
    Cue(
        "duet couple couples pair",
        r"\ba duet\b|\b(?:game|rpg|larp) for (?:couples|a (?:couple(?! of)|pair))\b",
    ),
    Cue(
        "two",
        r"^\W*two (?:\w+ players\b|players (?:sit|face|are|play)\b)|\bbetween (?:you two|the two of you)\b",
    ),
    Cue("opponent partner", r"^\W*you and your (?:opponent|partner)\b"),
)
# These also describe two among many, so they count only where nothing speaks of a group.
_PAIR_IF_NO_GROUP = (
    Cue("both", r"\bboth (?:players|of you)\b"),
    Cue("other", r"\bthe other (?:player|person)\b(?!s)"),
    Cue(
        "partner friend buddy",
        r"\b(?:you and (?:a|your)|(?:with|find|grab|get|for|need) an?) (?:partner|friend|buddy)\b",
    ),
    Cue("another", r"\bplay(?:ed)? with (?:one other|another) (?:person|player)\b"),
    Cue("second", r"\bthe second player (?:is|plays)\b|^\W*second player [a-z]+s\b"),
    Cue("someone", r"^\W*someone else (?:is|plays) (?:the|an?)\b"),
    Cue("loser", r"\bwinner plays (?:the|an?)\b.*\bloser plays\b"),
    Cue("friend partner", r"^\W*your (?:friend|partner)(?::| plays\b)"),
    Cue("they", r"\byou play (?:the|an?) [\w ]{3,30}[,;] they play\b"),
    Cue("friend partner", r"\b(?:needs?|requires?|materials): (?:an?|one) (?:friend|partner)\b"),
    Cue("partner another", r"^\W*(?:choose a partner|find another (?:person|player|who))\b"),
    Cue("controlling playing", r"^\W*the (?:player|person) (?:controlling|playing) the\b"),
    Cue(
        "players you",
        # Two singular roles for plural players: "players are a cat and a mouse".
        r"\bplayers(?:, you)? (?:are|play|take (?:on )?(?:the )?roles? of) (?:an?"
        r"|the) [\w -]{3,25} and (?:an?|the) ",
        unless=r"\b(?:group|team|crew|band|gang)\b",
    ),
    Cue("each", r"\bchoose one (?:character|role) each\b"),
    Cue("lovers couple date", r"\byou(?: are|'re) (?:\w+ )?(?:lovers|couple)\b|\b(?:your|on a) first date\b"),
    Cue(
        "both",
        r"^\W*both(?: \w+)?:|\bboth (?:roll|draw|choose|write|reveal)\b",
        unless=r"\b(?:opposed|contest|conflict)",
    ),
    Cue("other", r"^\W*the other (?:responds|answers|describes|asks|narrates|says|chooses)\b"),
    Cue(
        "one",
        r"\bone (?:player|of you|person) (?:is|plays)\b.{0,60}\bone (?:player |of you |person )?(?:is "
        r"|plays |the )",
    ),
    Cue("who", r"\bwho (?:will )?(?:plays?|is|be) .{0,30} and who (?:will )?(?:plays?|is|be)\b"),
    Cue("other", r"^\W*one of you\b.* the other\b(?! \w+s\b)"),
    Cue("partner", r"\b(?:communicat\w+|talk|play) with your partner"),
    Cue("player", r"\bplayer b (?:is|plays)\b|^\W*player b\b|\b(?:neither|either) player\b"),
    Cue(
        "neither either both partner opponent",
        r"\bneither of you\b|\byou (?:will )?both\b|\byour opponent\b"
        r"|\b(?:your|their) partner's? (?:turn|answer)|\beither of you\b",
    ),
)
_ADDRESSED = Cue(
    "two three four five",
    r"\b(?:the (?=\w+ of you)|you (?=\w+ (?:are|will|have|must)\b)|between you "
    r"|you(?: are|'re| play(?: as)?) |(?:we|players) (?:are|play) "
    r"|(?:has|are) (?=\w+ (?:roles|characters:)))"
    r"(?P<count>two|three|four|five)\b(?! (?:days|hours|steps|years|minutes|cards|scenes|rounds|acts"
    r"|turns|or|to)\b)",
)
_ONE_AND_THE_REST = Cue(
    "two three four five",
    r"(?:\bthe other |\bone (?:player|person|of you) (?:is|plays) [\w ]{3,30}[,;] (?:and )?)"
    r"(?P<count>two|three|four|five)(?: players| others)? (?:are|play)\b",
)
# "I" is a player only where it does something at the table, and not in a line of speech.
_YOU_AND_I = Cue(
    "i",
    r"^\W*you and i (?:are|play|will)\b|\bi(?: will|'ll| shall)? (?:describe|narrate|roll|play the"
    r"|ask you|tell you"
    r"|take (?:\S+ )?role|interrogate|draw|add)\b",
    unless=r'"',
)
_MAY_BE_ALONE = Cue(
    "alone solo maybe optionally any yourself friends",
    r"\b(?:if|when) (?:you(?:'re| are)? )?play(?:ing)? (?:alone|solo)\b"
    r"|\b(?:alone|solo|by yourself),? or (?:with|in a)\b|\bor (?:play|rule|go) (?:alone|solo)\b"
    r"|\byou(?:rself)?,? \(?and (?:maybe|optionally|any number of|any) (?:\w+ ){0,2}(?:friends"
    r"|players|others)"
    r"|\byourself\b.*\bmaybe (?:\w+ ){0,2}friends|\bat least yourself|\bif alone\b",
)
_PLACES = {"3": 3, "three": 3, "c": 3, "third": 3, "4": 4, "four": 4, "d": 4, "fourth": 4}
_NUMBERED = Cue(
    "player third fourth",
    r"^\W*player (?P<place>[34cd]|three|four)\b|\bthe (?P<ordinal>third|fourth)(?: player| one)? (?:is"
    r"|plays|the) ",
    unless=r"^\W*the \w+ is|\bexample",
)
_THE_REST = Cue(
    "rest else others remaining etc on", r"\b(?:the rest|every\w+ else|others|remaining players|etc|so on)\b"
)
# A cast given as "One GM. One Ghost."
_ONE_GM = Cue("one 1", rf"^\W*(?:one|1) {TITLE}\W*$")
_ONE_LISTED = Cue("one 1", rf"^\W*(?:one|1) (?!{TITLE})(?:[a-z]+ )?(?!di[ce]|deck|coin|pen|timer)[a-z]+\W*$")
# "Player B" is as often one of many in an example.
_PLAYER_TWO = Cue(
    "player",
    r"\bplayer (?:2|two)\b",
    unless=r"\b(?:example|e\.g|points?|cards?|tokens?|dice)\b",
    also="2 two",
)
_OTHER_TWO = Cue("other", r"\b(?:for|to|by|with) the other (?P<count>two|three)(?: players)?(?:[,.]|$)")
_TEAMS = Cue("teams", r"\b(?P<teams>two|three|2|3) teams of (?P<size>two|three|2|3)\b(?! or|-|\+| to)")
_LARGEST_CAST = 3


def implied_players(rules: Passage, gm: bool | None) -> tuple[Players, Hit] | None:
    if hit := _ADDRESSED.first(rules):
        count = number(hit.match["count"])
        return Players(count, count, "implied"), hit
    if hit := first_hit((_ONE_AND_THE_REST, _OTHER_TWO), rules):
        count = number(hit.match["count"]) + 1
        return Players(count, count, "implied"), hit
    if hit := _TEAMS.first(rules):
        count = number(hit.match["teams"]) * number(hit.match["size"])
        return Players(count, count, "implied"), hit
    if counted := listed_roles(rules) or _enumerated(rules):
        return counted
    if hit := first_hit(_PAIR, rules):
        return Players(2, 2, "implied"), hit
    if hit := _MAY_BE_ALONE.first(rules):
        return Players(1, None, "implied"), hit
    if (hit := _PLAYER_TWO.first(rules)) and not _THE_REST.first(rules) and not _NUMBERED.first(rules):
        return Players(2, 2, "implied"), hit
    if speaks_of_a_group(rules):
        return None
    cast = named_roles(rules)
    if len(cast) == _LARGEST_CAST:
        return Players(len(cast), len(cast), "implied"), cast[0]
    if hit := _pair(rules) or (cast[0] if len(cast) == 2 else None):
        return Players(2, 2, "implied"), hit
    if gm is False and (hit := lone_reader(rules)):
        return Players(1, 1, "implied"), hit
    return None


def _enumerated(rules: Passage) -> tuple[Players, Hit] | None:
    """Three or more players who are given roles one by one, with nobody left over."""
    numbered = {_PLACES[hit.match["place"] or hit.match["ordinal"]]: hit for hit in _NUMBERED.hits(rules)}
    singled_out = list(ONE_PLAYER_IS.hits(rules))
    if (not numbered and len(singled_out) < 3) or _THE_REST.first(rules):
        return None
    if (count := max(numbered, default=0)) > 2:
        return Players(count, count, "implied"), numbered[count]
    if (count := len(singled_out)) > 2 and singled_out[-1].sentence.place - singled_out[
        0
    ].sentence.place < count:
        return Players(count, count, "implied"), singled_out[0]
    return None


def _pair(rules: Passage) -> Hit | None:
    if _ONE_GM.first(rules) and len(listed := list(_ONE_LISTED.hits(rules))) == 1:
        return listed[0]
    singled_out = list(ONE_PLAYER_IS.hits(rules))
    if len(singled_out) == 2 or (singled_out and rules.words.isdisjoint({"players", "each"})):
        return singled_out[0]
    return first_hit((*_PAIR_IF_NO_GROUP, _YOU_AND_I), rules)
