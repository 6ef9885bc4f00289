"""The random source that the engine is handed."""

from collections.abc import Callable

Chance = Callable[[int], int]
"""Given n, returns a fair integer from 0 to n - 1, as `random.SystemRandom().randrange` does."""
