"""Small numbers, in figures or in words."""

_IN_ORDER = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = {"twenty": 20, "thirty": 30, "sixty": 60}
_VALUES = {name: value for value, name in enumerate(_IN_ORDER.split(), 1)} | _TENS

NUMBER = rf"(?:\d{{1,3}}(?!\d)|(?:{'|'.join(_VALUES)})\b)"


def number(text: str) -> int:
    """The value of a match of `NUMBER`."""
    return _VALUES.get(text) or int(text)
