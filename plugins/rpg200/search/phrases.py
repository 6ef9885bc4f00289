"""The phrases that ask for a filter, as patterns that Python and JavaScript read alike.

A pattern is matched against whole words, folded and joined by single spaces. A phrase already understood has
become `|`. Someone recalling a game writes "two rivals" or "red cards" and means no filter, so a clear phrase
always says what it counts or that a thing is needed. A hint, such as a bare "tarot", is a filter only beside
a clear phrase, in a query that says nothing else.
"""

from rpg200.search.facets import DICE
from rpg200.search.table import Choice, Phrase, Phrases
from rpg200_parser.text import words
from rpg200_parser.vocabulary import TAG_GROUPS

_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_GAMING_THINGS = {
    "dice": ["dice", "die"],
    "playing-cards": ["playing cards", "deck of cards", "deck of playing cards", "card deck", "cards"],
    "tarot": ["tarot", "tarot deck", "tarot cards", "deck of tarot cards"],
    "index-cards": ["index cards", "notecards", "sticky notes"],
    "jenga": ["jenga", "jenga tower", "block tower"],
    "timer": ["timer", "stopwatch"],
    **{die: [die, f"{die}s", f"2{die}"] for die in DICE},
    "df": ["fate dice", "fudge dice"],
}
# A game's story may need these too, as in "the village needs food".
_EVERYDAY_THINGS = {
    "paper": ["paper", "pen", "pens", "pencil", "pencils"],
    "coins": ["coin", "coins"],
    "tokens": ["tokens", "counters"],
    "device": ["phone", "phones", "computer"],
    "books": ["book", "books", "magazines"],
    "food": ["food", "drinks"],
    "fire": ["candle", "candles", "matches"],
}
_LENGTHS = {
    "15": "(?:15|fifteen) min(?:ute)?s?",
    "30": "(?:30|thirty) min(?:ute)?s?|half an hour",
    "60": "60 min(?:ute)?s?|(?:an|one|1) hour",
}

# Words of a request that say nothing about the game sought.
_FILLER = (
    "game",
    "games",
    "rpg",
    "rpgs",
    "play",
    "played",
    "playable",
    "something",
    "find",
    "want",
    "tonight",
)


def _names(things: dict[str, list[str]]) -> dict[str, str]:
    return {name: value for value, names in things.items() for name in names}


def _either(names: dict[str, str]) -> str:
    return f"(?:{'|'.join(sorted(names, key=lambda name: (-len(name), name)))})"


def _list_of(thing: str) -> str:
    item = f"(?:(?:a|an|some|our|my) )?{thing}"
    return f"{item}(?: (?:and )?{item})*"


def _phrase(cue: str, pattern: str, *choices: Choice) -> Phrase:
    return Phrase(cue=cue, pattern=pattern, choices=list(choices))


def phrases() -> Phrases:
    """Earlier phrases are tried first."""
    numbers = {word: str(number) for number, word in enumerate(_NUMBER_WORDS, 1)}
    things = _names(_GAMING_THINGS | _EVERYDAY_THINGS)
    count = f"(?:[1-9][0-9]?|{_either(numbers)})"
    counts = f"(?:{count} (?:to |or )?)?{count}"
    people = f"{counts} ?(?:players?|people|person)"
    gear, any_things = _list_of(_either(_names(_GAMING_THINGS))), _list_of(_either(things))
    only_have = "(?:all (?:we|i) (?:have|got)(?: is| are)?|(?:we |i )?(?:only have|have only)|nothing but)"
    gm = "(?:gm|dm|game ?master)"
    first, last = r"(?<![^|] )", r"(?= $| \|)"
    need = "(?:needs?|needing|requires?|requiring|uses)"
    we_have, last_or_more = "(?:(?:we|i) (?:only )?have|(?:weve|ive) got)", f"(?={last}| and )"
    players, needs = ("players", "*"), ("needs", "*")
    phone, nothing = ("have", "phone"), ("have", "nothing")
    clear = [
        _phrase("exactly", f"(?:for )?exactly (?:{people}|{count}{last})", players, ("exactly", "yes")),
        _phrase("player|p ", f"(?:for )?(?!one player ){counts} ?(?:players?|p)", players),
        # Not "one player is the ghost".
        _phrase("one player", f"one player(?={last}| games? | rpgs? | {gear} )", players),
        _phrase("for | are ", f"for {people}|we are {count}(?: of us| people)?", players),
        _phrase("were ", f"{first}were {count}(?={last}| (?:with|and) )", players),
        _phrase("play with", f"play with {people}", players),
        _phrase("of us", f"(?:there are )?{count} of us", players),
        _phrase("solo|single", "solo|single ?player", ("players", "1")),
        _phrase(gm, f"(?:no|without(?: a)?) {gm}|{gm} ?less", ("gm", "no")),
        _phrase(gm, f"(?:with|needs?) a {gm}", ("gm", "yes")),
        _phrase("phone", f"(?:{only_have}|just|only) (?:(?:a|this|my|our|one) )?phone{last}", phone),
        _phrase("nothing", f"nothing at all|{first}(?:(?:we )?needs?|we have) nothing{last}", nothing),
        _phrase("no ", "no (?:materials|props|equipment)", nothing),
        _phrase("have|got|but", f"{only_have} {any_things}", ("have", "*")),
        _phrase("just|only", f"{first}(?:just|only) {any_things}{last}", ("have", "*")),
        _phrase("no |without", f"(?:no|without) {gear}", ("without", "*")),
        _phrase("diceless", "diceless", ("without", "dice")),
        _phrase("have|got", f"(?:(?:we|i) have(?: got)?|(?:weve|ive) got) {any_things}", needs),
        _phrase(need, f"(?:{first}{need}|{need}(?= {gear} )) {any_things}", needs),
        *(
            _phrase("min|hour", f"{we_have} (?:{length}){last_or_more}", ("minutes", minutes))
            for minutes, length in _LENGTHS.items()
        ),
        _phrase("for ", f"for {count}(?={last}| (?:with|and) )", players),
        _phrase("^ [^ ]+ $", count, players),
    ]
    tags = {tag: " ".join(words(label)) for tag, label in (TAG_GROUPS["genre"] | TAG_GROUPS["tone"]).items()}
    hints = [
        _phrase("[a-z]", any_things, needs),
        *(_phrase("min|hour", length, ("minutes", minutes)) for minutes, length in _LENGTHS.items()),
        _phrase("winner", "winners?", ("honour", "winner")),
        *(_phrase(label, label, ("tag", tag)) for tag, label in tags.items()),
    ]
    return Phrases(
        clear=clear,
        hints=hints,
        names=numbers | things,
        name_pattern=rf"\b(?:{_either(things)}\b|{count})",
        filler=list(_FILLER),
    )
