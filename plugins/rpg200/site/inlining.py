"""Styles and scripts that a page carries inside itself, under a strict content security policy."""

import hashlib
import re
from base64 import b64encode

from rpg200.errors import CommandError

_ENDS_ELEMENT = re.compile(r"</(?:script|style)|<!--", re.IGNORECASE)


def policy_source(code: str) -> str:
    """How a content security policy allows this code, and no other, inside the page."""
    if found := _ENDS_ELEMENT.search(code):
        raise CommandError(f"Code that goes inside a page can't hold {found[0]}. Write it another way.")
    return f"'sha256-{b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"
