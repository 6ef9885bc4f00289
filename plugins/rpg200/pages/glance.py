"""The few words that tell a host whether a game suits: players, game master, materials and time."""

import re
from typing import Literal, NamedTuple

from rpg200_parser.model import Game, Players
from rpg200_parser.vocabulary import MATERIALS

_DECKS = {
    "jokers": ("playing-cards", "Playing cards with jokers"),
    "major-arcana": ("tarot", "Tarot, major arcana"),
}
_MOST_DIE_SIZES = 3
_ADDRESS = re.compile(r"https?://\S+")


class Fact(NamedTuple):
    icon: str
    text: str


def players_text(players: Players) -> str:
    if players.max == 1:
        count = "Solo"
    elif players.max is None:
        count = f"{players.min}+ players"
    elif players.max == players.min:
        count = f"{players.min} players"
    else:
        count = f"{players.min}–{players.max:,} players"
    return f"{count} (estimated)" if players.basis == "estimated" else count


def minutes_text(minutes: tuple[int, int]) -> str:
    size, unit = next(
        (size, unit)
        for size, unit in ((1440, "day"), (60, "hour"), (1, "minute"))
        if all(bound % size == 0 for bound in minutes)
    )
    least, most = (bound // size for bound in minutes)
    return f"{most if least == most else f'{least}–{most}'} {unit}{'' if most == 1 else 's'}"


def _material_text(game: Game, material: str) -> str:
    if material == "dice" and 0 < len(game.dice) <= _MOST_DIE_SIZES:
        return f"Dice ({', '.join(f'd{size}' for size in game.dice)})"
    deck_material, deck_text = _DECKS.get(game.deck or "", ("", ""))
    return deck_text if material == deck_material else MATERIALS[material]


def sent_as(game: Game) -> Literal["picture", "link"] | None:
    """What an entry consists of, where that is not words. Nothing has read the rules of such an entry."""
    if game.images:
        return "picture"
    return "link" if _ADDRESS.fullmatch(game.rules.strip()) else None


def needs_nothing(game: Game) -> bool:
    return not game.materials and bool(game.rules) and not sent_as(game)


def glance(game: Game) -> list[Fact]:
    """The line under a game's title."""
    form = sent_as(game)
    facts = [Fact(form, f"Sent in as a {form}")] if form else []
    if game.players or not form:
        facts.append(
            Fact("players", players_text(game.players) if game.players else "Player count not given")
        )
    if game.gm is not None and not (game.players and game.players.max == 1):
        facts.append(Fact("gm", "Game master" if game.gm else "No game master"))
    facts += [Fact(material, _material_text(game, material)) for material in game.materials]
    if needs_nothing(game):
        facts.append(Fact("nothing", "No materials"))
    if game.minutes:
        facts.append(Fact("time", minutes_text(game.minutes)))
    return facts


def brief_glance(game: Game) -> list[Fact]:
    """The line under a game in a list."""
    honour = [Fact(game.honour, game.honour.capitalize())] if game.honour else []
    players = [Fact("players", players_text(game.players))] if game.players else []
    needs = [fact for fact in glance(game) if fact.icon not in ("players", "gm")]
    warning = [Fact("warning", "Content note")] if game.notes or game.author_warning else []
    return honour + players + needs + warning
