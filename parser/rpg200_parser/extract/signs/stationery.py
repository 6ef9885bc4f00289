"""Signs of blank cards, and of something to write with."""

from rpg200_parser.extract.passage import Cue

_NOT_A_RECORDING = r"(?! (?:\w+ ){0,2}(?:audio|voice|video|message|song))"

INDEX_CARDS = (
    Cue(
        "index note notecard notecards blank post postit postits sticky stickies slip slips"
        " scrap scraps strips 3 indexcards flashcard flashcards cue",
        r"\b(?:index|note|blank|flash|cue|3 ?x ?5)[ -]?cards?\b|\bpost-?its?\b|\bpost its\b|\bpost it notes"
        r"|\bsticky[ -]?notes?|\bstickies|\b3x5s\b"
        r"|\b(?:slips?|scraps?|strips) of paper|\bpaper (?:slips|scraps|strips)|\bon an? (?:\w+ )?slip\b",
    ),
    # Papers that are folded, mixed or drawn are slips.
    Cue(
        "paper papers hat chits",
        r"\b(?:separate|different|small|individual|folded) (?:pieces? of )?papers?\b|\bpieces of papers?\b"
        r"|\bon papers\b|\bchits\b|\bpaper squares|\bwrites?\b.*\b(?:in|into) a hat\b",
    ),
    Cue(
        "card cards",
        r"\b(?:makes?|creates?|prepare) (?!the )(?:\w+ ){0,2}cards\b|\bmakes? a card\b"
        r"|\bprint\b.{0,25}\bcards\b",
    ),
    Cue(
        "card cards",
        r"\bwrit(?:e|es|ing)\b.{0,70}\bon (?:\w+ ){0,2}cards?\b|\bon (?:\w+ ){1,2}cards?,? write",
    ),
)

PAPER = (
    Cue(
        "paper papers pen pens pencil pencils notebook notepad notepaper biro biros",
        unless=r"rock\W+paper|\b(?:slips?|scraps|strips) of paper|\b(?:toilet|news) ?paper"
        r"|\bpaper (?:cups?|ball|clips?|bags?|plates?|cards?|cuts?|towels?)\b|\bpen ?knife"
        r"|\b(?:their|your|forg\w+) papers",
    ),
    Cue(
        "write writes writing written jot jots note notes record records sketch mark marks marked",
        r"\b(?<!\w-)(?:writes?|jots?|sketch(?! (?:out|background)))\b"
        r"|\b(?:writing|written|note|record)s? (?:\w+ )?down\b"
        r"|\bwriting (?:utensil|implement|instrument|surface|tool|material)"
        r"|(?:^\W*|\bsecretly |, |\band |\bthen )(?:record|note) (?:your|the|their|it|each|an?|this|any)\b"
        rf"{_NOT_A_RECORDING}|\b(?:gm|player|scribe|and) (?:will )?records?\b{_NOT_A_RECORDING}"
        r"|\b(?:tak(?:es?|ing)|pass(?:ing)?) notes\b|\b(?:by|in) writing\b|\bmake a note\b"
        r"|\bplayers? notes?\b|\bwritten (?:journal|out)\b|\bmark(?:s|ed)? down\b",
    ),
    Cue(
        "transcribe transcribes doodle doodles underline underlines scribble scribbles scrawl annotate"
        " handwriting handwritten"
    ),
    Cue(
        "record tally journal diary log",
        r"\bkeep (?:a )?(?:record|tally|journal|diary|log)\b|\b(?:journal|diary) entr(?:y|ies)"
        r"|\bjournal about\b",
    ),
    Cue(
        "list grid columns fill fills letter page shade tick trace",
        r"\b(?:makes?|keep|create) (?:an?|two|three) (?:\w+ )?(?:list|grid|columns)\b(?! of cards)"
        r"|\bfills? (?:out |in )?(?:an?|the|your) (?:\w+ )?(?:chart|form|grid|box|page)"
        r"|\b(?:compose|draft)s? an? (?:\w+ )?letter|\bfold (?:the|your) page|\bshade in\b"
        r"|\btick (?:off )?(?:an?|one)\b|\btraces? around\b",
    ),
    Cue("sheet sheets", r"\b(?:character|a|blank|your|their) sheets?\b"),
    # "Draw" is far more often said of cards.
    Cue(
        "draw draws drawing",
        r"\bdraws? (?:an? |the |your |their )?(?:\w+ )?(?:map|picture|line|circle|grid|shape"
        r"|symbol|portrait|square|outline|box|silhouette|clock|diagram|table|track|dungeon"
        r"|floor ?plan|island|graph|sigil|rune|logo|face(?![ -]))s?\b"
        r"|\bdescribe and draw\b(?! (?:\w+ ){0,2}cards?)|\bdrawing (?:an? )?(?:pictures?|maps?)",
    ),
    Cue("cross erase scratch", r"\b(?:cross|scratch)(?:-| (?:\w+ )?)(?:out|off)\b|\berase (?:it|one|an?)\b"),
)
PAPER_THINGS = "crayons paints journal diary markers"
