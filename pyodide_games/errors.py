"""The engine's errors."""


class PlayError(ValueError):
    """A request that the engine refuses. The message is written for the player."""
