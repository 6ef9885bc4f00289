"""References to games, in every style, all derived from one record."""
