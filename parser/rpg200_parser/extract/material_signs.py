"""The words that show each material of the vocabulary, but for dice and decks."""

from dataclasses import dataclass

from rpg200_parser.extract.numbers import NUMBER
from rpg200_parser.extract.passage import Cue

_SPAN_OF_TIME = rf"(?:{NUMBER}|an?)\W{{0,5}}(?:minutes?|mins?|seconds?|secs?)\b"


@dataclass(frozen=True)
class Signs:
    """`sure` cues count anywhere. `things` count in a list of needs, or where a player fetches one."""

    sure: tuple[Cue, ...]
    things: str = ""


SIGNS = {
    "index-cards": Signs(
        (
            Cue(
                "index note notecard notecards blank post postit postits sticky stickies slip slips"
                " scrap scraps strips 3 indexcards flashcards",
                r"\b(?:index|note|blank|flash|3 ?x ?5)[ -]?cards?\b|\bpost-?its?\b|\bpost its\b"
                r"|\bpost it notes"
                r"|\bsticky[ -]?notes?|\bstickies"
                r"|\b(?:slips?|scraps?|strips) of paper|\bpaper (?:slips|scraps|strips)",
            ),
            # Papers that are folded, mixed or drawn are slips.
            Cue(
                "paper papers hat",
                r"\b(?:separate|different|small|individual|folded) (?:pieces? of )?papers?\b"
                r"|\bpieces of papers?\b"
                r"|\bpaper squares|\bwrites?\b.*\b(?:in|into) a hat\b",
            ),
            Cue("card cards", r"\b(?:makes?|creates?|prepare) (?!the )(?:\w+ ){0,2}cards\b"),
            Cue(
                "card cards",
                r"\bwrit(?:e|es|ing)\b.{0,70}\bon (?:\w+ ){0,2}cards?\b|\bon (?:\w+ ){1,2}cards?,? write",
            ),
        )
    ),
    "paper": Signs(
        (
            Cue(
                "paper papers pen pens pencil pencils notebook notepad",
                r"\b(?:papers?|pens?|pencils?|notebook|notepad)\b",
                unless=r"rock\W+paper|\b(?:slips?|scraps|strips) of paper|\b(?:toilet|news) ?paper"
                r"|\bpaper (?:cups?|ball|clips?|bags?|plates?|cards?)\b|\bpen ?knife"
                r"|\b(?:their|your|forg\w+) papers",
            ),
            Cue(
                "write writes writing written jot jots note notes record records sketch mark marks"
                " marked tally journal diary",
                r"\b(?<!-)(?:writes?|jots?|sketch(?! (?:out|background)))\b"
                r"|\b(?:writing|written|note|record)s? (?:\w+ )?down\b"
                r"|\bwriting (?:utensil|implement|instrument|surface|tool|material)"
                r"|(?:^\W*|\bsecretly |, )record (?:your|the|their|it|each"
                r"|any)\b(?! (?:audio|voice|video))|\b(?:gm|player) records\b|\btak(?:es?|ing) notes\b"
                r"|\bby writing\b|\bmake a note\b|\bkeep (?:a )?(?:record|tally|journal|diary)\b"
                r"|\b(?:journal|diary) entr(?:y|ies)"
                r"|\bplayers? notes?\b|\bwritten (?:journal|out)\b|\bmark(?:s|ed)? down\b",
            ),
            Cue("sheet sheets", r"\b(?:character|a|blank|your|their) sheets?\b"),
            # "Draw" is far more often said of cards.
            Cue(
                "draw draws",
                r"\bdraws? (?:an? |the |your |their )?(?:\w+ )?(?:map|picture|line|circle|grid|shape"
                r"|symbol|portrait|square|outline|box|silhouette|clock|diagram|table|track|dungeon"
                r"|floor ?plan|island|face\b(?![ -]))\b",
            ),
            Cue("cross erase", r"\bcross(?:-| (?:\w+ )?)(?:out|off)\b|\berase (?:it|one|an?)\b"),
        ),
        "crayons paints journal diary",
    ),
    "coins": Signs(
        (
            Cue(
                "coin coins quarter quarters penny pennies",
                r"\b(?:flip|toss|throw|spin)\w* (?:\w+ ){0,3}(?:coins?|quarters?|penny|pennies)\b"
                r"|\bcoins?[ -]?(?:flip|toss)|\bcoins? (?:is|are) (?:flipped|tossed|thrown)",
            ),
            Cue("tails", r"\bheads\b.*\btails\b|^\W*(?:on |if )?tails ?[:=,-]"),
        ),
        "coin coins quarters pennies",
    ),
    "tokens": Signs(
        (
            Cue(
                "token tokens counters chips bead beads pebbles meeple meeples",
                unless=r"\b(?:potato|computer|memory) chips\b|: counters\b"
                r"|\bcounters (?:with|and the|the|an?)\b",
            ),
            Cue("pawn", r"\b(?:your|gets? [\w ]{0,20}) pawn\b"),
            Cue(
                "stones coins marbles pennies gems beans buttons",
                rf"\b{NUMBER} (?:\w+ )?(?:stones|coins|marbles|pennies|gems|beans|buttons)\b",
                unless=r"\b(?:flip|toss|gold|cost|buy)",
            ),
        ),
        "counter stones marbles beans buttons",
    ),
    "timer": Signs(
        (
            Cue("timer timers stopwatch hourglass hourglasses timepiece", unless=r"\bold[ -]timer"),
            Cue(
                "minute minutes min mins second seconds",
                r"\b(?:ha(?:ve|s)|gets?|within|after|every|given|lasts?|limit(?: of|:)?|for|spends?"
                rf"|up to) (?:only |exactly |just )?{_SPAN_OF_TIME}",
                # How long the whole game takes is no limit to keep.
                unless=r"\b(?:game|play) (?:for|should|lasts|takes)|\bplayers and\b"
                r"|\bfor a (?:second|minute)\b|\b(?:a|every) second\b",
            ),
            Cue(
                "minute minutes second seconds",
                rf"\b{_SPAN_OF_TIME}(?: \(?max\w*\)?| each| per \w+"
                r"| (?:story|speech|scene|round|monologue|turn)s?| to \w+| in real time)\b",
            ),
            Cue("time", r"\bkeeps? (?:the )?time\b|\bminute'?s'? time\b"),
            Cue("hour", r"\b(?:after|in|have) (?:one|1) hour"),
            Cue(
                "time",
                r"\btime[ -](?:limit|piece)|\bcheck the time|\btime is up\b|\b(?:fixed|set) amount of time",
            ),
            Cue("alarm", r"\bset (?:an|the|your) alarm"),
        ),
        "clock watch",
    ),
    "device": Signs(
        (
            Cue(
                "google wikipedia youtube spotify twitter playlist app instagram autocomplete"
                " emoji emojis browser website tweet retweet gps",
                unless=r"(?:drive|docs)\.google",
            ),
            Cue(
                "photo photos photograph picture pictures selfie",
                r"\b(?:takes?|snap) (?:an? |some )?(?:photo\w*|pictures?|selfie)\b",
            ),
            Cue(
                "phone phones online text texts texting song songs music internet media video radio movie"
                " press album generator chat",
                r"\b(?:your|their) (?:cell ?|mobile )?phones?\b|\bgo online"
                r"|\b(?:using|use|open|on|on your) social media|\bpress play\b|\bstart playing (?:the )?album"
                r"|\btext (?:your|each|the other|them)\b|\brandom \w+ generator|\bgroup chat\b"
                r"|\b(?:turn on|listen to|watch|pick|record) an? (?:random )?(?:radio|song|video|movie)"
                r"|\b(?:via|by|over) text\b|\btext messag|\btexting\b"
                r"|\b(?:plays?|put on) (?:a |the |your |some )?(?:\w+ )?(?:song|music)"
                r"|\b(?:search|on) the internet",
            ),
        ),
        "phone phones smartphone smartphones computer laptop internet camera headphones"
        " tablet album music speaker television tv recorder",
    ),
    "books": Signs(
        (
            Cue(
                "book books dictionary newspaper magazine magazines novel page library bookstore bookshop",
                r"\brandom (?:page|book)|\bdictionary|\b(?:opens?|choose|picks?|selects?"
                r"|grabs?) (?:up )?(?:a|the|any|their|your) (?:\w+ )?(?:book|dictionary|newspaper"
                r"|magazine|novel)\b|\b(?:go|travel) to (?:a|the|your) (?:\w+ )?(?:library|bookstore"
                r"|bookshop)",
            ),
        ),
        "book books dictionary newspaper newspapers magazine magazines cookbook encyclopedia"
        " article catalog catalogs catalogue comics novel novels thesaurus",
    ),
    "food": Signs(
        (
            Cue(
                "drink drinks sip sips shot bite eat eats pour make brew swig gulp bake cook",
                r"\btakes? (?:a|one|another) (?:\w+ )?(?:drink|sip|bite|swig|gulp)\b|\bsip (?:your|their)\b"
                r"|^\W*(?:drink|bake|cook|brew) (?:a|the|your|some)\b"
                r"|\b(?:finish|pour|refill)\w* (?:your |their |a |the )?drinks?\b"
                r"|\b(?:must|everyone|players?|loser|while you) drinks?\b"
                r"|(?:^\W*|\b(?:else|everyone|player|may|and) )eats? (?:a|the|one|your|it|half|some)\b"
                r"|^\W*(?:make|brew) (?:a \w* ?(?:cup|pot) of |some )?(?:tea|coffee)",
            ),
            Cue("candy candies skittles cookies m", r"\b(?:candy|candies|skittles|m&m'?s|fortune cookies)\b"),
        ),
        "food drink drinks beer wine tea coffee snacks snack alcohol booze bread chocolate chocolates"
        " cookies sweets pizza cake beverage beverages fruit dessert treats meal whiskey vodka rum"
        " marshmallows rice popcorn pasta spaghetti cereal crackers pretzels nuts grapes apples potato cheese"
        " cupcakes jerky liquor juice soda milk sauce sauces beers dinner",
    ),
    "fire": Signs(
        (
            Cue(
                "candle candles tealight tealights match matches matchsticks campfire flame fire burn"
                " candlelight",
                r"\b(?:light|lit|blow|extinguish|snuff)\w* (?:\w+ ){0,3}(?:candles?|match(?:es)?)\b"
                r"|\bby candlelight|\bblow out the flame"
                r"|\btea ?lights?|\bmatchsticks|\bbox of matches"
                r"|\bset fire to (?:your|the) (?:map|paper|sheet)"
                r"|^[\W\d]*light (?:a|an|the) (?:\w+ )?(?:flame|fire|campfire)"
                r"|\bburn (?:the|your|their) (?:\w+ )?(?:paper|card|letter|page)"
                r"|\bplay\w* (?:\w+ )?around a campfire",
            ),
        ),
        "candle candles match matches lighter",
    ),
    "jenga": Signs(
        (Cue("jenga"), Cue("tower", r"\b(?:block|tumbling) tower|\b(?:pull|block)s? from the tower"))
    ),
    "other": Signs(
        (
            Cue(
                "ouija scrabble dominoes chessboard lego legos hanafuda blindfold blindfolded blindfolds"
                " chairs dixit uno yarn miniatures figurines envelope envelopes rubik monopoly gameboard"
                " balloon balloons stickers domino typewriter paperclips nametag nametags glue"
            ),
            Cue("tag tags chess", r"\bname tags?\b|\bchess (?:set|pieces)|\bplay (?:a game of )?chess"),
            Cue(
                "cut cuts",
                r"\bcuts? (?:it |them )?(?:out|in(?:to)? (?:half|pieces|strips))\b",
                unless=r"\bdeck\b",
            ),
            Cue("scissors", unless=r"\brock\b"),
            Cue("tape mirror", r"\b(?:with|some|masking|duct|sticky) (?:\w+ )?tape\b|\bin front of a mirror"),
            Cue("board", r"\b(?:chess|checkers|go|game)[ -]board\b|\bboard ?game (?:like|such)"),
            Cue(
                "hat bowl bag cup jar mug",
                r"\b(?:in|into|from) (?:a|the) (?:\w+ )?(?:hat|bowl|jar|mug)\b"
                r"|\b(?:in|into) a (?:\w+ )?(?:cup|bag)\b|\bempty bowl",
            ),
        ),
        "bowl bowls bottle objects object container chair box flashlight flashlights tape mirror ball"
        " string rope board toys toy glass mug jar blanket photos photographs"
        " mask masks bucket trinkets thread threads"
        " toothpicks straws whiteboard chalk clay needle hats costumes pillow towel cloth ribbon"
        " cups glasses bell whistle doll dolls puppet puppets leaves leaf sticks stone window"
        " magnets receipt",
    ),
}
