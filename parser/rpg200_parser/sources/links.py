"""Judges what an author gave as their link: a usable address, mere text, or nothing to publish."""

import re
from typing import NamedTuple

_MAX_LENGTH = 300
_NOTHING = re.compile(r"(?i)(?:n/?a|none(?: available| yet)?|no|nope|nil|null|\W*|https?:/*)\.?")
# Also an address that is spelt out to hide it from robots, but not a profile such as dice.camp/@name.
_EMAIL = re.compile(r"(?i)^mailto:|[\w.+-]@[\w-]+\.\w|[\[({]at[\])}]|\w at \w+ dot \w")
_SCRIPT = re.compile(r"(?i)(?:javascript|vbscript|data|file):")
_ADDRESS = re.compile(r"(?i)(https?://)?((?:[a-z0-9][a-z0-9-]*\.)+[a-z]{2,12})([/?#][\w/?#=&%+@~.,:!()-]*)?")
_TWITTER_HANDLE = re.compile(r"(?i)twitter:? @(\w{1,15})|@(\w{1,15}) \(?(?:on )?twitter\)?")
# Google+ has closed, so its profiles lead nowhere.
_CLOSED = re.compile(r"plus\.google\.com|(?:www\.)?google\.com/\+")
_CASE_SENSITIVE_HOSTS = frozenset({"goo.gl", "bit.ly", "docs.google.com", "drive.google.com", "youtu.be"})


class Link(NamedTuple):
    """At most one is set: a usable http(s) `url`, or `text` to show without a link."""

    url: str | None = None
    text: str | None = None


def judge_link(given: str) -> Link:
    """An email address and a script are never published, not even as text."""
    given = given.strip()
    if len(given) > _MAX_LENGTH or _NOTHING.fullmatch(given) or _EMAIL.search(given) or _SCRIPT.match(given):
        return Link()
    if handle := _TWITTER_HANDLE.fullmatch(given):
        return Link(url=f"https://twitter.com/{handle[1] or handle[2]}")
    if address := _ADDRESS.fullmatch(given):
        scheme, place = address[1], address[2].lower() + (address[3] or "")
        return Link(text=place) if _CLOSED.match(place) else Link(url=(scheme or "http://").lower() + place)
    return Link(text=given)


def judge_scanned_link(capitals: str) -> Link:
    """Judges a link that the book printed in capitals and wrapped, and that the scan may have misread."""
    given = capitals.lower()
    if re.match(r"https?:|www\.|[\w-]+[.,] ?\w+[.,] ?com", given):
        given = re.sub(r"[.,] ", ".", given).replace(" /", "/").replace("/u/o/", "/u/0/")
    # A Facebook name has no hyphen, so one there is where the line was broken.
    given = re.sub(r"(?<=facebook\.com/)[\w.-]+", lambda name: name[0].replace("-", ""), given)
    link = judge_link(given)
    # These addresses depend on their case, which the capitals have lost.
    ruined = link.url and link.url.split("/")[2] in _CASE_SENSITIVE_HOSTS
    return Link() if ruined else link
