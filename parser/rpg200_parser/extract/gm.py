"""Whether one person runs the game for the others throughout, under any name."""

import re

from rpg200_parser.extract.duties import find_by_duties
from rpg200_parser.extract.passage import Cue, Hit, Passage, first_hit

_TITLE_WORDS = "gm gms dm mc gamemaster gamemasters master dungeonmaster referee facilitator moderator"
TITLE = r"(?:gm|dm|mc|(?:games?|dungeon)[ -]?master|referee|facilitator|moderator)"
_TELLER_WORDS = "narrator storyteller"
_ANY_TITLE = rf"(?:{TITLE}|narrator|story ?teller)"

_DENIED = Cue(
    f"{_TITLE_WORDS} {_TELLER_WORDS} gmless dmless masterless gmful gmfull",
    r"\b(?:(?:gm|dm|master)[ -]?(?:less|free|full?)\b"
    rf"|(?:no|without(?: an?| any| the)?(?: common| traditional| usual)?) {_ANY_TITLE}\b"
    rf"|{TITLE} or not\b|{TITLE} (?:is )?(?:optional|not (?:needed|required))|optional {TITLE})",
)
_ROTATING = Cue(
    f"{_TITLE_WORDS} {_TELLER_WORDS} gming",
    # "The GM and players take turns" keeps its GM: the turns must be turns at being one.
    rf"\b(?:(?:turns?|alternates?) (?:to be|being|as|playing(?: as)?|acting as) (?:the |a )?{_ANY_TITLE}"
    rf"|rotat\w+ (?:the )?(?:role of )?{_ANY_TITLE}|{_ANY_TITLE}(?: role| duties| duty)? (?:rotates|passes"
    r"|changes\b(?! the))"
    rf"|(?:new|next|first|current|previous|another) {_ANY_TITLE}\b|becomes? (?:the )?(?:narrator|storyteller)"
    rf"|whoever [\w ]{{3,40}} is (?:the )?{_ANY_TITLE}\b(?! for the (?:game|session))"
    rf"|(?:everyone|each player|all players|players)(?: \w+)? (?:is|are|as|been) (?:a |the )?{_ANY_TITLE}"
    rf"|(?:each|every|per|your) (?:turn|round|scene),? [\w ]{{0,30}}\b(?:is|are|as"
    rf"|becomes?) (?:the )?{_ANY_TITLE})",
)
_TITLED = Cue(_TITLE_WORDS, rf"(?<![a-z]){TITLE}s?\b", unless=r"\brather than\b")
# A narrator is a standing role only where set against the players, or given a game master's work.
_TELLER = Cue(
    _TELLER_WORDS,
    r"\b(?:(?:one|a|1) (?:player|person|of you) (?!is also)[\w ]{0,30}|acts as (?:the )?|(?:one|1|a) "
    r"|^\W*(?:the )?)(?:narrator|storyteller)"
    r"|\((?:narrator|storyteller)\)|\bthe narrator of th"
    r"|\bthe (?:narrator|storyteller) (?:will )?(?:roll|decide|determine|set|tell"
    r"|describe|present|create|choose)",
)
_RUNS = Cue(
    "runs run running lead led",
    r"\b(?:runs|running|will run|to run) the (?:game|show|session|story|adventure|larp)"
    r"|game is (?:led|lead|run) by",
)
# A coined title, such as "Cavemaster". The words left out are characters in a story.
_COINED = re.compile(r"(?!head|grand|spy|post|school|quarter|ring|task|re|beast|sword|puppet)[a-z]{3,}master")
_OTHER_TITLE = Cue(
    "storylord storyguide lord guide manager showrunner master mastermind job keeper gamekeeper",
    r"\bstory ?(?:lord|guide)\b|\bstage manager|\bshowrunner|\bgame ?keeper"
    r"|(?:master|manager|mastermind) \([a-z]{1,2}m\)"
    r"|\b[a-z]m \([a-z]+ master\)|\byour job is to (?:narrate|describe the world)"
    r"|\bthe (?:guide|keeper|master) (?:narrates|describes|sets|decides|will determine)",
)
_ONE_LEADS = Cue(
    "one someone players ref",
    # Anyone may play a king or a judge, but these titles and verbs are a game master's.
    r"\b(?:one (?:player|person|of you|of the players)"
    r"|someone) (?:(?:is|plays|will be|acts as)(?: the| an?)? "
    r"(?:\S+ )?(?:director|guide|keeper|antagonist|arbiter|overseer|adjudicator)"
    r"|(?:must |will )?(?:adjudicate|facilitate|moderate|referee|guide)s?)\b|\byour players\b|\(ref\)"
    r"|\bone is (?:the )?(?:judge|god)\b",
)
_ROLES_MOVE = Cue(
    "rotate rotates rotating swap switch new next becomes turns passes",
    r"\b(?:rotat\w+|(?:swap|switch) roles|roles? passes|turns (?:being|as|playing)"
    r"|becomes the (?:new|next))\b",
)
_TASKS = frozenset({"difficulty", "npc", "npcs", "campaign"})
_THE_TABLE = frozenset({"everyone", "together", "group", "each", "turn", "other", "others"})
_TURNS = Cue(
    "turn turns clockwise",
    r"\b(?:take (?:it in )?turns|taking turns|on (?:your|their) turn|clockwise)\b",
)


def find_gm(rules: Passage, title: Passage) -> tuple[bool | None, Hit | None]:
    """The answer and the words that give it. Rules that give nobody such a role have no game master."""
    if hit := _DENIED.first(rules) or _DENIED.first(title) or _ROTATING.first(rules):
        return False, hit
    if hit := first_hit((_TITLED, _RUNS), rules):
        return True, hit
    if not _ROLES_MOVE.first(rules) and (
        hit := first_hit((_TELLER, _OTHER_TITLE, _ONE_LEADS), rules)
        or _coined_title(rules)
        or find_by_duties(rules)
    ):
        return True, hit
    if hit := _TURNS.first(rules):
        return False, hit
    return (None if _leaves_it_open(rules) else False), None


def _coined_title(rules: Passage) -> Hit | None:
    titles = frozenset(word for word in rules.words if word.endswith("master") and _COINED.fullmatch(word))
    return next(rules.mentions(titles), None)


def _leaves_it_open(rules: Passage) -> bool:
    """A system for tasks, that never speaks to the table, supposes a game master but does not say so."""
    return not _TASKS.isdisjoint(rules.words) and _THE_TABLE.isdisjoint(rules.words)
