"""A cold search on the phone profile beside Pagefind, and the time that a keystroke or a tap takes.

    python -m benchmarks.search_speed [--site DIR | --archive DIR] [--games N]

Pagefind comes from `npm ci`. Its page is the least that can show five results with their excerpts.
"""

import argparse
import shutil
import subprocess
import tempfile
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple
from urllib.parse import urlencode

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.browser import launch_chromium
from benchmarks.phone import phone_link, phone_page
from rpg200.site.build import build_site
from rpg200.sources import load_catalogue

PAGEFIND = Path(__file__).parents[1] / "node_modules" / ".bin" / "pagefind"
QUERIES = ("dragon", "ghost story", "two player tarot", "vampier", "robots learning about love and death")
TYPED = "haunted space station"
TAPS = ("[name=players][value='2']", "[name=gm][value=no]", "[name=players][value='4']")
BETWEEN_TAPS_MS = 400
# Long enough for the page to fetch all that it fetches unasked.
SETTLING_MS = 2500

_PAGEFIND_PAGE = """<!doctype html><meta charset="utf-8"><title>Pagefind</title>
<ol id="results" aria-busy="true"></ol>
<script type="module">
import { search } from "./pagefind/pagefind.js";
const { results } = await search(new URLSearchParams(location.search).get("q"));
const found = await Promise.all(results.slice(0, 5).map((result) => result.data()));
const list = document.querySelector("#results");
list.innerHTML = found.map((page) => `<li>${page.meta.title}<p>${page.excerpt}`).join("");
list.ariaBusy = "false";
</script>"""

# What a tap costs the browser alone.
_IDLE_PAGE = """<!doctype html><meta name="viewport" content="width=device-width">
<body onclick="results.textContent = Date.now(); results.ariaBusy = 'false'">
<button name="players" value="2">2</button> <button name="gm" value="no">No</button>
<button name="players" value="4">4</button><ol id="results"></ol>"""

# Notes when each set of results has been painted, counted from the input or else from the navigation.
_STOPWATCH = """
window.times = [];
let start = 0;
for (const type of ["input", "click"]) addEventListener(type, (event) => (start = event.timeStamp), true);
new MutationObserver((changes) => {
  if (!changes.some(({ target }) => target.id === "results" && target.ariaBusy === "false")) return;
  const painted = new MessageChannel();
  painted.port1.onmessage = () => times.push(performance.now() - start);
  requestAnimationFrame(() => painted.port2.postMessage(0));
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
"""
_TIMES_ONCE_THERE = """async (count) => {
  for (let waited = 0; times.length < count; waited += 200) {
    if (waited > 60_000) throw new Error("No results were shown.");
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  return times;
}"""


class Visit(NamedTuple):
    seconds: float
    kilobytes: float


def build(folder: Path, archive: Path | None, count: int | None) -> None:
    """Games repeat to reach `count`, so beyond the real ones the vocabulary doesn't grow."""
    catalogue = load_catalogue(archive=archive)
    real = len(catalogue.games)
    games = [
        game if n < real else replace(game, id=f"{game.id}-{n}", title=f"{game.title} {n}")
        for n, game in enumerate(islice(cycle(catalogue.games), count or real))
    ]
    build_site(replace(catalogue, games=tuple(games)), folder)


def build_pagefind(site: Path, folder: Path) -> None:
    """Indexes each game's article, without the frame of its page."""
    options = ["--glob", "games/**/*.html", "--root-selector", "article", "--silent"]
    subprocess.run([PAGEFIND, "--site", site, "--output-path", folder / "pagefind", *options], check=True)
    (folder / "index.html").write_text(_PAGEFIND_PAGE)


def wait_for_times(page: Page, count: int) -> list[float]:
    """Not `wait_for_function`, which has the slowed page compile 300 kB of Playwright while it is timed."""
    times: list[float] = page.evaluate(_TIMES_ONCE_THERE, count)
    return times


def cold_visit(browser: Browser, site: Path, query: str) -> Visit:
    with phone_link(site) as link, phone_page(browser) as page:
        page.add_init_script(_STOPWATCH)
        page.goto(f"{link.url}?{urlencode({'q': query})}")
        [milliseconds] = wait_for_times(page, 1)
        page.wait_for_timeout(SETTLING_MS)
        return Visit(milliseconds / 1000, sum(size for _, size in link.sent) / 1000)


def responses(browser: Browser, site: Path) -> dict[str, list[float]]:
    """Milliseconds from each input to its painted results, on a second visit with the files in the cache."""
    with phone_link(site) as link, phone_page(browser) as page:
        link.throttled = False
        page.add_init_script(_STOPWATCH)
        for _ in range(2):
            page.goto(link.url)
            times = wait_for_times(page, 1)
            for letter in TYPED:
                page.press("#q", letter)
                times = wait_for_times(page, len(times) + 1)
            keystrokes = times[1:]
            page.fill("#q", "")
            before_taps = len(times := wait_for_times(page, len(times) + 1))
            page.tap("[aria-controls=how-many]")
            for chip in TAPS * 4:
                page.tap(chip)
                times = wait_for_times(page, len(times) + 1)
        taps = times[before_taps:]
        return {"keystroke": keystrokes, "filter tap": taps, "bare filter tap": bare_taps(page, len(times))}


def bare_taps(page: Page, earlier: int) -> list[float]:
    """`page.tap` runs Playwright's checks inside the slowed page, and follows on faster than a hand can."""
    for chip in TAPS * 4:
        box = page.locator(chip).bounding_box()
        assert box, f"{chip} is not shown"
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(BETWEEN_TAPS_MS)
    return wait_for_times(page, earlier + len(TAPS) * 4)[earlier:]


def idle_taps(browser: Browser, folder: Path) -> list[float]:
    (folder / "idle.html").write_text(_IDLE_PAGE)
    with phone_link(folder) as link, phone_page(browser) as page:
        page.add_init_script(_STOPWATCH)
        page.goto(f"{link.url}idle.html")
        return bare_taps(page, 0)


def measure(site: Path, pagefind: Path, runs: int) -> None:
    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        print(f"{'Cold visit, median of ' + str(runs):<40}{'rpg200':>16}{'Pagefind':>18}  time")
        for query in QUERIES:
            pairs = [[cold_visit(browser, folder, query) for folder in (site, pagefind)] for _ in range(runs)]
            ours, theirs = (Visit(*map(median, zip(*side, strict=True))) for side in zip(*pairs, strict=True))
            columns = "".join(
                f"{visit.seconds:7.2f} s {visit.kilobytes:4.0f} kB " for visit in (ours, theirs)
            )
            print(f"{query:<40}{columns} {ours.seconds / theirs.seconds:.2f}x")
        visits = [responses(browser, site) for _ in range(runs)]
        for name in visits[0]:
            times = [time for visit in visits for time in visit[name]]
            slow = quantiles(times, n=10)[-1]
            print(f"A {name}: median {median(times):.0f} ms, nine in ten within {slow:.0f} ms")
        print(f"A bare tap on a page of three buttons: median {median(idle_taps(browser, pagefind)):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--site", type=Path, metavar="DIR", help="a site that is already built")
    parser.add_argument("--archive", type=Path, metavar="DIR", help="a clone of the organisers' site")
    parser.add_argument("--games", type=int, metavar="N", help="repeat games until there are this many")
    parser.add_argument("--runs", type=int, default=3, metavar="N")
    args = parser.parse_args()
    if not shutil.which(PAGEFIND):
        parser.error("Pagefind is not installed. Run `npm ci`.")
    with tempfile.TemporaryDirectory() as scratch:
        site = args.site or Path(scratch, "site")
        if not args.site:
            build(site, args.archive, args.games)
        build_pagefind(site, Path(scratch, "peer"))
        measure(site, Path(scratch, "peer"), args.runs)


if __name__ == "__main__":
    main()
