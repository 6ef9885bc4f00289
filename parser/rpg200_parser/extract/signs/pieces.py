"""Signs of a game's usual pieces: coins, tokens, a timer, a block tower."""

from rpg200_parser.extract.numbers import NUMBER
from rpg200_parser.extract.passage import Cue

_SPAN_OF_TIME = rf"(?:{NUMBER}|forty|ninety|an?)\W{{0,5}}(?:full )?(?:minutes?|mins?|seconds?|secs?)\b"
_UNITS = "minute minutes min mins second seconds sec secs"

COINS = (
    Cue(
        "coin coins quarter quarters penny pennies nickel dime",
        r"\b(?:flip|toss|throw|spin)\w* (?:\w+ ){0,3}(?:coins?|quarters?|penny|pennies|nickel|dime)\b"
        r"|\bcoins?[ -]?(?:flip|toss)|\bcoins? (?:is|are) (?:flipped|tossed|thrown)",
    ),
    Cue("tails", r"\bheads\b.*\btails\b|^\W*(?:on |if )?tails ?[:=,-]"),
)
COIN_THINGS = "coin coins quarters pennies nickel nickels dime dimes"

TOKENS = (
    Cue(
        "token tokens counters chips bead beads pebbles meeple meeples",
        unless=r"\b(?:potato|computer|memory) chips\b|: counters\b|\bcounters (?:with|and the|the|an?)\b",
    ),
    Cue("pawn", r"\b(?:your|gets? [\w ]{0,20}) pawn\b|\ba pawn each"),
    Cue("counter", r"\b(?:takes?|gains?|gets?|spends?|discards?) (?:an?|one) (?:\w+ )?counter\b(?!-)"),
    Cue(
        "stones coins marbles pennies gems beans buttons",
        rf"\b{NUMBER} (?:\w+ )?(?:stones|coins|marbles|pennies|gems|beans|buttons)\b",
        unless=r"\b(?:flip|toss|gold|cost|buy)",
    ),
)
TOKEN_THINGS = "counter pebble stones marbles beans buttons rocks"

TIMER = (
    Cue("timer timers stopwatch hourglass hourglasses timepiece chronometer", unless=r"\bold[ -]timer"),
    Cue(
        _UNITS,
        r"\b(?:ha(?:ve|s)|gets?|within|after|every|given|lasts?|limit(?: of|:|ed to)?|for|spends?"
        rf"|(?:scene|round|turn|period)s? of|up to) (?:only |exactly |just )?{_SPAN_OF_TIME}",
        # How long the whole game takes is no limit to keep.
        unless=r"\b(?:game|play) (?:for|should|lasts|takes)|\bplayers and\b"
        r"|\bfor a (?:second|minute)\b|\b(?:a|every) second\b",
    ),
    Cue(
        _UNITS,
        rf"\b{_SPAN_OF_TIME}(?: \(?max\w*\)?| each| per \w+"
        r"| (?:story|speech(?:es)?|scene|round|monologue|turn)s?"
        r"| to \w+| in real time| (?:ha(?:ve|s) )?(?:pass|elapse|expire)\w*| (?:is|are) up)\b",
    ),
    Cue("time", r"\bkeeps? (?:the )?time\b|\bminute'?s'? time\b"),
    Cue("hour", r"\b(?:after|in|have) (?:one|1) hour|\b(?:each|every|after) half(?: an)?[ -]hour"),
    Cue("time", r"\btime[ -](?:limit|piece)|\bcheck the time|\btime is up\b|\b(?:fixed|set) amount of time"),
    Cue(
        "alarm countdown clock",
        r"\bset (?:an|the|your) alarm|\b(?:start|pause|set) (?:the|a) countdown|\bchess clock",
    ),
)
TIMER_THINGS = "clock watch"

JENGA = (Cue("jenga"), Cue("tower", r"\b(?:block|tumbling) tower|\b(?:pull|block)s? from the tower"))
