"""Checks every reference with the real tools, which is too slow for the test suite.

    python -m benchmarks.references [--archive DIR] [--engine lualatex]

It fails on a LaTeX error. Differences from citeproc-js are listed to be read, since it has quirks of its own.
It needs Node.js, and LaTeX with BibTeX (on Debian, texlive-latex-base).
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.csl import CSL_STYLES, disagreements
from rpg200.citations.record import BOOK, Record, record_of
from rpg200.citations.styles import STYLES
from rpg200.sources import add_source_options, load_catalogue

DOCUMENT = r"""\documentclass{article}
\begin{document}\nocite{*}\bibliographystyle{plain}\bibliography{games}\end{document}
"""


def latex_errors(records: Sequence[Record], engine: str) -> list[str]:
    """Typesets the whole bibliography, with no package loaded."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "games.bib").write_text(STYLES["bibtex"].text(records), "utf-8")
        Path(folder, "all.tex").write_text(DOCUMENT, "utf-8")
        latex = [engine, "-interaction=nonstopmode", "all"]
        errors = []
        for command in (latex, ["bibtex", "all"], latex):
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
            if done.returncode:
                reported = [line for line in done.stdout.splitlines() if line.startswith("!")]
                errors += reported or done.stdout.splitlines()[-5:]
        if errors:
            return errors
        typeset = Path(folder, "all.bbl").read_bytes().count(rb"\bibitem")
        return [] if typeset == len(records) else [f"{typeset} of {len(records)} entries were typeset"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=["pdflatex", "lualatex", "xelatex"], default="pdflatex")
    add_source_options(parser)
    args = parser.parse_args()
    if not (shutil.which(args.engine) and shutil.which("bibtex")):
        parser.error(f"{args.engine} and bibtex must be on PATH. Install TeX Live.")
    records = [BOOK, *map(record_of, load_catalogue(archive=args.archive, editorial=args.editorial).games)]
    errors = latex_errors(records, args.engine)
    print(f"{args.engine}: {len(errors)} errors in {len(records):,} references", *errors, sep="\n  ")
    for style in CSL_STYLES:
        pairs = [f"ours:   {ours}\n  theirs: {theirs}" for ours, theirs in disagreements(style, records)]
        print(f"{style}: citeproc-js differs on {len(pairs)} of {len(records):,}", *pairs, sep="\n  ")
    return int(bool(errors))


if __name__ == "__main__":
    sys.exit(main())
