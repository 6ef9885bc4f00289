"""Reading a game's facts from its words."""

import re

from rpg200_parser.model import Entry, Evidence, Facts, Players, Span

_MATERIALS = {
    "dice": r"\bdice\b|\b\d*d\d+\b",
    "playing-cards": r"playing cards|deck of cards",
    "tarot": r"tarot|arcana",
    "index-cards": r"index cards?",
    "paper": r"\bpaper\b|\bwrite\b",
    "coins": r"\bcoins?\b",
    "tokens": r"\btokens?\b",
    "timer": r"\btimer\b",
}


def extract_facts(entry: Entry) -> Facts:
    """What the entry's own words say that a host needs to know."""
    text = entry.rules
    evidence = [
        Evidence("materials", material, "parser", match[0], Span(*match.span()))
        for material, pattern in _MATERIALS.items()
        if (match := re.search(pattern, text, re.IGNORECASE))
    ]
    count = re.search(r"(\d)-(\d) players", text)
    return Facts(
        players=Players(int(count[1]), int(count[2]), "stated") if count else None,
        gm="GM" in text,
        materials=tuple(item.value for item in evidence),
        dice=tuple(sorted({int(sides) for sides in re.findall(r"\b\d?[dD](4|6|8|10|12|20)\b", text)})),
        evidence=tuple(evidence),
    )
