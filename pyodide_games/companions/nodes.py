"""The pieces of a companion's view, which js/play/companion-nodes.js draws.

An `action` comes back to the companion when its control is used, with an input's `value` added.
"""

from collections.abc import Iterable, Sequence

from pyodide_games.options import MAX_LABEL, Json


def screen(main: str, status: str, *children: Json) -> Json:
    """`main` and `status` are the words on the main button."""
    return {"main": main, "status": status, "children": list(children)}


def text(words: str) -> Json:
    return {"type": "text", "text": words}


def note(words: str) -> Json:
    return {"type": "note", "text": words}


def section(label: str, *children: Json) -> Json:
    return {"type": "section", "label": label, "children": list(children)}


def panel(label: str, *children: Json) -> Json:
    return {"type": "panel", "label": label, "children": list(children)}


def fold(label: str, *children: Json) -> Json:
    return {"type": "fold", "label": label, "children": list(children)}


def secret(label: str, *children: Json) -> Json:
    """The children are in the page only while someone asks to see them."""
    return {"type": "secret", "label": label, "children": list(children)}


def row(*children: Json) -> Json:
    return {"type": "row", "children": list(children)}


def item(label: str, detail: str, *children: Json) -> Json:
    """Someone or something, with its buttons."""
    return {"type": "item", "label": label, "text": detail, "children": list(children)}


def gauge(label: str, value: int, most: int, detail: str) -> Json:
    return {"type": "gauge", "label": label, "value": value, "max": most, "text": detail}


def figure(value: str, detail: str) -> Json:
    return {"type": "figure", "label": value, "text": detail}


def table(label: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> Json:
    return {"type": "table", "label": label, "columns": list(columns), "rows": list(map(list, rows))}


def button(label: str, action: Json, enabled: bool = True) -> Json:
    return {"type": "button", "label": label, "action": action, "enabled": enabled}


def strip(label: str, detail: str, share: float, tone: int, chosen: bool, action: Json) -> Json:
    """A button with a line across `share` of its width, in `tone` 0 or 1."""
    drawn = {"share": share, "tone": tone, "chosen": chosen}
    return {"type": "strip", "label": label, "text": detail, "action": action, **drawn}


def switch(label: str, value: bool, action: Json) -> Json:
    return {"type": "switch", "label": label, "value": value, "action": action}


def choice(label: str, value: int, choices: Iterable[tuple[int, str]], action: Json) -> Json:
    options = list(map(list, choices))
    return {"type": "choice", "label": label, "value": value, "choices": options, "action": action}


def stepper(label: str, value: int, low: int, high: int, action: Json) -> Json:
    """Sends a `value` of 1 or -1."""
    return {"type": "stepper", "label": label, "value": value, "min": low, "max": high, "action": action}


def words(label: str, value: str, action: Json) -> Json:
    return {"type": "words", "label": label, "value": value, "max": MAX_LABEL, "action": action}


def amount(label: str, verb: str, high: int, action: Json) -> Json:
    """Asks for a whole number from 0 to `high`."""
    return {"type": "amount", "label": label, "text": verb, "max": high, "action": action}
