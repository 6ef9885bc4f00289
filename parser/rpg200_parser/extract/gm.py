"""Whether one person runs the game for the others throughout, under any name."""

from collections import Counter

from rpg200_parser.extract.passage import Cue, Hit, Passage, first_hit

_TITLE_WORDS = "gm gms dm mc gamemaster gamemasters master dungeonmaster referee facilitator moderator"
TITLE = r"(?:gm|dm|mc|(?:games?|dungeon)[ -]?master|referee|facilitator|moderator)"
_TELLER_WORDS = "narrator storyteller"
_ANY_TITLE = rf"(?:{TITLE}|narrator|story ?teller)"

_DENIED = Cue(
    f"{_TITLE_WORDS} {_TELLER_WORDS} gmless dmless masterless gmful gmfull",
    rf"\b(?:(?:gm|dm|master)[ -]?(?:less|free|full?)\b|(?:no|without(?: an?| any)?) {_ANY_TITLE}\b"
    rf"|{TITLE} (?:is )?(?:optional|not (?:needed|required))|optional {TITLE})",
)
_ROTATING = Cue(
    f"{_TITLE_WORDS} {_TELLER_WORDS} gming",
    # "The GM and players take turns" keeps its GM: the turns must be turns at being one.
    rf"\b(?:(?:turns?|alternates?) (?:to be|being|as|playing(?: as)?|acting as) (?:the |a )?{_ANY_TITLE}"
    rf"|rotat\w+ (?:the )?(?:role of )?{_ANY_TITLE}|{_ANY_TITLE}(?: role| duties| duty)? (?:rotates|passes|changes\b(?! the))"
    rf"|(?:new|next|first|current|previous|another) {_ANY_TITLE}\b|becomes? (?:the )?(?:narrator|storyteller)"
    rf"|(?:everyone|each player|all players|players)(?: \w+)? (?:is|are|as|been) (?:a |the )?{_ANY_TITLE}"
    rf"|(?:each|every|per|your) (?:turn|round|scene),? [\w ]{{0,30}}\b(?:is|are|as|becomes?) (?:the )?{_ANY_TITLE})",
)
_TITLED = Cue(_TITLE_WORDS, rf"(?<![a-z]){TITLE}s?\b")
# A narrator is a standing role only where set against the players, or given a game master's work.
_TELLER = Cue(
    _TELLER_WORDS,
    r"\b(?:(?:one|a|1) (?:player|person|of you) (?!is also)[\w ]{0,30}|acts as (?:the )?|(?:one|1|a) |^\W*(?:the )?)(?:narrator|storyteller)"
    r"|\bthe (?:narrator|storyteller) (?:will )?(?:roll|decide|determine|set|tell|describe|present|create|choose)",
)
_RUNS = Cue(
    "runs run running lead led",
    r"\b(?:runs|running|will run|to run) the (?:game|show|session|story|adventure|larp)|game is (?:led|lead|run) by",
)
# A coined title, such as "Cavemaster". The words left out are characters in a story.
_COINED = Cue(
    "the",
    r"\b(?!head|grand|spy|post|school|quarter|ring|task|re|beast|sword|puppet)[a-z]{3,}master\b|\bstory ?(?:lord|guide)\b|\b(?:stage manager|showrunner|[a-z]+ master \([a-z]m\))",
)
# Work that only a game master does. Its subject is the title, whatever the game calls it.
_DUTY = Cue(
    "npc npcs difficulty obstacle obstacles challenge challenges situation situations scenario world scene scenes"
    " consequence consequences happens outcome results environment threats enemies monsters encounter encounters",
    r"\b(?P<who>[a-z]{3,}) (?:will |then |who |must )?"
    r"(?:(?:describe|narrate|present|set|create|control|determine|decide|play|introduce|assign|throw)s|"
    r"(?<=will )(?:describe|narrate|present|set|create|control|determine|decide|play|introduce|assign|throw))"
    r" (?:up )?(?:the |an? |all |any |each |what |\w+ )?"
    r"(?:npcs?|difficulty|obstacles?|challenges?|situations?|scenario|world|scenes?|consequences?|happens|outcome"
    r"|results|environment|threats|enemies|monsters|encounters?)\b",
)
# Lesser signs of that work, which count for the one player who is set against the rest.
_LESSER_DUTY = Cue(
    "narrates presents awards judges adjudicates decides determines describes controls decide narrate describe",
    r"\b(?P<who>[a-z]{3,}) (?:then |will |also )?(?:narrates?|presents|awards|judges|adjudicates|decides? (?:if|whether|what)"
    r"|determines|controls|describes? (?:the|an?|what))\b",
)
_NOT_TITLES = frozenset(
    "player players person everyone group and then who that which they she winner loser each one someone left right"
    " character card suit roll die dice first next other else you turn also highest lowest number value this"
    " result table clockwise will must".split()  # noqa: SIM905
)
ONE_PLAYER_IS = Cue(
    "one", r"\bone (?:player|person|of you)\b[\w ,]{0,25}\b(?:is|plays|as|be|takes|becomes|acts)\b"
)
_ROLES_MOVE = Cue(
    "rotate rotates rotating swap switch new next becomes turns passes",
    r"\b(?:rotat\w+|(?:swap|switch) roles|roles? passes|turns (?:being|as|playing)|becomes the (?:new|next))\b",
)
_TURNS = Cue(
    "turn turns clockwise together everyone",
    r"\b(?:take (?:it in )?turns|taking turns|on (?:your|their) turn|clockwise)\b",
)


def find_gm(rules: Passage, title: Passage) -> tuple[bool | None, Hit | None]:
    """The answer and the words that give it. Rules that give nobody such a role have no game master."""
    if hit := _DENIED.first(rules) or _DENIED.first(title) or _ROTATING.first(rules):
        return False, hit
    if hit := first_hit((_TITLED, _RUNS), rules):
        return True, hit
    if not _ROLES_MOVE.first(rules) and (hit := first_hit((_TELLER, _COINED), rules) or _by_duties(rules)):
        return True, hit
    if hit := _TURNS.first(rules):
        return False, hit
    return (None if _leaves_it_open(rules) else False), None


def _by_duties(rules: Passage) -> Hit | None:
    """A role with two of a game master's duties, or with one if it is a single player's among many."""
    duties = _held(_DUTY, rules)
    counts = Counter(hit.match["who"] for hit in duties)
    if hit := next((hit for hit in duties if counts[hit.match["who"]] > 1), None):
        return hit
    singled_out = " ".join(hit.sentence.text for hit in ONE_PLAYER_IS.hits(rules))
    if singled_out and not rules.words.isdisjoint({"others", "rest", "players", "everyone"}):
        duties += _held(_LESSER_DUTY, rules)
    return next((hit for hit in duties if hit.match["who"] in singled_out), None)


def _held(duty: Cue, rules: Passage) -> list[Hit]:
    """The duties of roles that have a title, and that nobody "becomes" in turn."""
    return [
        hit
        for hit in duty.hits(rules)
        if hit.match["who"] not in _NOT_TITLES
        and not any(f"becomes {the}{hit.match['who']}" in rules.folded for the in ("", "the "))
    ]


def _leaves_it_open(rules: Passage) -> bool:
    """Rolls against a difficulty suppose someone who sets it, though the rules name nobody."""
    return not rules.sentences or {"roll", "difficulty"} <= rules.words
