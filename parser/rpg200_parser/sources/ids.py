"""Makes the ids by which games are known for ever."""

from collections import Counter
from collections.abc import Sequence

from rpg200_parser.text import slug


def make_ids(year: int, games: Sequence[tuple[str, str]]) -> list[str]:
    """An id for each (title, byline). Rivals for a slug add their byline; an author's own add a number."""
    slugs = [slug(title) or "untitled" for title, _ in games]
    uses = Counter(name for name, _ in set(zip(slugs, (byline for _, byline in games), strict=True)))
    seen: Counter[str] = Counter()
    ids = []
    for name, (_, byline) in zip(slugs, games, strict=True):
        stem = f"{year}/{name}" if uses[name] == 1 else f"{year}/{slug(f'{name} {byline}')}"
        candidate = stem
        while seen[candidate]:
            seen[stem] += 1
            candidate = f"{stem}-{seen[stem]}"
        seen[candidate] += 1
        ids.append(candidate)
    return ids
