"""Errors of the command line and the build."""


class CommandError(Exception):
    """A failure to show without a traceback. The message names the cause and the remedy."""
