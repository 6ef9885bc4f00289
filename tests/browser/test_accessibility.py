"""Every kind of page meets WCAG 2.2 AA in both colour schemes, with controls that a thumb can hit."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PAGES = [
    "?q=ghost&players=2",
    "?q=qqqqzzzz",
    "browse/",
    "browse/materials/tarot/",
    "about/",
    "data/",
    "offline/",
    "shortlist/",
    "tools/",
    "tools/siege/",
    "404.html",
]
GAMES = {
    "judged": lambda game: game.judge_comments,
    "outcomes": lambda game: game.tables and game.dice,
    "tarot": lambda game: "tarot" in game.materials,
    "diagram": lambda game: any(block.kind == "diagram" for block in game.blocks),
    "damaged": lambda game: game.lost_text,
}

VIOLATIONS = """async (standards) => {
  const { violations } = await axe.run({ runOnly: standards, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html}`));
}"""
# A link or button inside a sentence is as large as its words. A checkbox is hit through its label.
SMALL_CONTROLS = """() => [...document.querySelectorAll("a, button, input, select, textarea, summary")]
  .filter((control) => control.checkVisibility() && !control.closest(".rules, .visually-hidden"))
  .filter((control) => !(control.matches("a") && getComputedStyle(control).display === "inline"))
  .filter((control) => ![control, ...(control.labels ?? [])].some((target) => {
    const { width, height } = target.getBoundingClientRect();
    return Math.min(width, height) >= 43.5;
  }))
  .map((control) => control.outerHTML.slice(0, 120))"""


def problems(page):
    expect(page.locator('[aria-busy="true"]')).to_have_count(0)
    page.evaluate("document.querySelectorAll('details').forEach((details) => (details.open = true))")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = [f"under 44 px: {control}" for control in page.evaluate(SMALL_CONTROLS)]
    if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("scrolls sideways")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        found += [f"{scheme}: {violation}" for violation in page.evaluate(VIOLATIONS, STANDARDS)]
    return found


@pytest.mark.parametrize("path", PAGES)
def test_a_page(page, site_url, path):
    assert page.goto(site_url + path).ok
    assert problems(page) == []


@pytest.mark.parametrize("path", ["", "tools/", "tools/siege/"])
def test_a_page_that_changes_shape_on_a_desktop(open_page, site_url, path):
    page = open_page(viewport={"width": 1280, "height": 800})
    assert page.goto(site_url + path).ok
    assert problems(page) == []


def test_the_index(page, site_url):
    page.goto(f"{site_url}browse/a-z/")
    # Its letters are all alike, and checking them all takes axe a minute.
    page.evaluate(
        "document.querySelectorAll('.index ~ .index li:nth-child(n+2)').forEach((li) => li.remove())"
    )
    assert problems(page) == []


@pytest.mark.parametrize("kind", GAMES)
def test_a_game_in_play(page, site_url, catalogue, kind):
    page.goto(site_url + next(filter(GAMES[kind], catalogue.games)).path)
    if (controls := page.locator("button[data-play]")).count():
        controls.first.click()
        expect(page.locator("[data-result]")).not_to_be_empty()
    assert problems(page) == []


def test_the_first_tab_stop_skips_to_the_content(page, site_url):
    page.goto(f"{site_url}browse/")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_in_viewport()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main a").first).to_be_focused()


def test_these_checks_notice_a_bad_control(page, site_url):
    page.goto(f"{site_url}404.html")
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    found = " ".join(problems(page))
    assert "under 44 px" in found
    assert "dark: button-name" in found
