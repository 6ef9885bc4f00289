"""Restores the case of titles and names, which the book prints in capitals."""

import re
from difflib import SequenceMatcher

_SMALL_WORDS = frozenset("a an and as at but by for from in into of on or the to with".split())
_PARTICLES = frozenset("and de del della den der di la of the und van von".split())
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_ROMAN_NUMERAL = re.compile(r"II|III|IV")
_VOWEL = re.compile("[AEIOUYÀ-Ý]")
_PIECE = re.compile(r"([\W_]*)([^\W_])")


def recase(capitals: str, spelling: str) -> str:
    """`capitals` in the case of `spelling`, another printing of it that may be cut, misread or repeated.

    The letters and marks are those of `capitals`, but for a space that only `spelling` has kept.
    """
    ours, theirs = _PIECE.findall(capitals), _PIECE.findall(spelling)
    guessed = _PIECE.findall(title_case(capitals))
    if len(guessed) != len(ours):
        return capitals
    pieces = [before + letter for before, letter in guessed]
    keys = [[letter.lower() for _, letter in side] for side in (ours, theirs)]
    for start, other_start, size in SequenceMatcher(None, *keys, autojunk=False).get_matching_blocks():
        for step in range(size):
            (before, _), (their_before, letter) = ours[start + step], theirs[other_start + step]
            lost_space = step and not before and their_before == " "
            pieces[start + step] = (" " if lost_space else before) + letter
    return "".join(pieces) + capitals[sum(len(before) + 1 for before, _ in ours) :]


def title_case(capitals: str) -> str:
    def cased(word: re.Match[str]) -> str:
        inside = capitals[: word.start()].rstrip(" ,'")[-1:].isalnum() and word.end() < len(capitals)
        return word[0].lower() if inside and word[0].lower() in _SMALL_WORDS else _capitalise(word[0])

    return _WORD.sub(cased, capitals)


def name_case(capitals: str) -> str:
    def cased(word: re.Match[str]) -> str:
        inside = word.start() > 0 and capitals[word.end() : word.end() + 1] == " "
        if inside and word[0].lower() in _PARTICLES:
            return word[0].lower()
        return re.sub(r"(?<=^\w')\w(?=\w)", lambda letter: letter[0].upper(), _capitalise(word[0]))

    return _WORD.sub(cased, capitals)


def printed_case(capitals: str, text: str) -> str | None:
    """The phrase as `text` prints it with capitals and small letters both, if it does."""
    for found in re.finditer(rf"(?<![\w/@.]){re.escape(capitals)}(?!\w)", text, re.IGNORECASE):
        if found[0][0].isupper() and not found[0].isupper():
            return found[0]
    return None


def _capitalise(word: str) -> str:
    """Initials, abbreviations and numerals stay in capitals: JP, RPG, III."""
    abbreviation = len(word) <= 4 and not _VOWEL.search(word) and word not in ("DR", "MR", "MS", "ST", "JR")
    if abbreviation or _ROMAN_NUMERAL.fullmatch(word):
        return word
    if word.startswith("MC") and len(word) > 4:
        return "Mc" + word[2:].capitalize()
    return word.capitalize()
