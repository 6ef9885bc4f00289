"""Progress and warnings, on standard error so that results can be piped."""

import sys


def report(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
