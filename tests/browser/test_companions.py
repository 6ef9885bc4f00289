"""The siege and Strands of Fate, played on a phone with the real engine."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fickle import fickle_host
from tests.browser.test_accessibility import problems
from tests.browser.test_offline import until_saved, use_a_worker_for_each_page
from tests.browser.tray import RUNTIME


class Board:
    def __init__(self, page, url):
        self.page = page
        self.board = page.locator(".companion")
        self.result = page.locator("[data-result]")
        self.main = page.locator("button[data-play]").first
        page.goto(url)
        expect(self.board).not_to_be_empty()

    def button(self, name, within=None):
        scope = self.board.get_by_role("group", name=within, exact=True) if within else self.page
        return scope.get_by_role("button", name=name, exact=True)

    def unfold(self, name):
        self.page.locator("summary", has_text=name).click()

    def play(self, button):
        """Taps it, and waits until that has been played."""
        stored = "JSON.stringify(localStorage)"
        before = self.page.evaluate(stored)
        button.click()
        self.page.wait_for_function(f"old => {stored} !== old", arg=before)


def test_a_siege_from_set_up_to_the_end(page, site_url):
    siege = Board(page, f"{site_url}tools/siege/")
    expect(siege.result).to_be_empty()
    expect(page.locator("html")).to_have_attribute("data-engine", "idle")
    expect(page.locator("body")).not_to_contain_text(re.compile(r"CC\sBY"))

    chance = page.get_by_role("group", name="Chance of holding")
    as_played = chance.text_content()
    page.get_by_label("Individuals shore up").select_option("not at all")
    expect(chance).not_to_have_text(as_played)
    page.get_by_role("switch", name="morale").click()
    expect(page.get_by_role("switch", name="morale")).to_be_checked()
    page.get_by_label("Players").select_option("8")
    page.get_by_role("combobox", name="Building").select_option("40 HP")
    siege.unfold("Edit the groups")
    page.get_by_label("Name").first.fill("<b>Monks</b>")
    page.keyboard.press("Enter")
    expect(siege.result).to_contain_text("Name: <b>Monks</b>")

    siege.play(siege.main)
    expect(page.locator(".gauge")).to_have_text("Building 40 of 40 Round 1")
    expect(page.locator(".gauge")).to_be_in_viewport()
    expect(siege.board).not_to_contain_text("still stand")
    siege.button("Referee’s peek").click()
    horde = int(page.locator(".screened .figure b").inner_text().split()[0])
    assert 8 <= horde <= 64
    assert problems(page) == []

    siege.play(siege.button("Win over", "<b>Monks</b>"))
    expect(siege.board).not_to_contain_text("still stand")
    page.get_by_label("Hero 1’s damage").fill("2")
    siege.play(siege.button("Enter"))
    expect(siege.main).to_contain_text("Hero 2 attacks")
    page.reload()
    expect(siege.main).to_contain_text("Hero 2 attacks")
    siege.button("Referee’s peek").click()
    expect(siege.board).to_contain_text(f"{horde - 2} of {horde} still stand")
    siege.play(siege.button("Undo"))
    expect(siege.main).to_contain_text("Hero 1 attacks")
    expect(siege.board).not_to_contain_text("still stand")

    while "another siege" not in siege.main.inner_text():
        siege.play(siege.main)
    expect(siege.result).to_contain_text(re.compile(f"The (building holds|horde breaks in).* {horde} strong"))
    siege.play(siege.main)
    expect(page.get_by_label("Players")).to_have_value("8")


def test_strands_of_fate(page, site_url):
    strands = Board(page, f"{site_url}games/2017/strands-of-fate/")
    pieces = page.locator(".strip")
    expect(pieces).to_have_text(["100 cm red", "100 cm gold"])
    page.get_by_label("A thread holds").select_option("0")
    expect(strands.board).to_contain_text("0% a catastrophe")
    strands.play(pieces.last)
    strands.play(strands.main)
    expect(strands.result).to_contain_text(re.compile(r"cm against .*(succeeds|A boon)"))
    expect(pieces).to_have_text([re.compile("100 cm red"), re.compile("gold"), re.compile("gold")])
    lengths = [float(text.split()[0]) for text in pieces.all_inner_texts()]
    drawn = page.locator(".strip .part").evaluate_all("lines => lines.map((line) => line.getBBox().width)")
    assert sum(lengths) == pytest.approx(200)
    assert [100 * width / drawn[0] for width in drawn] == pytest.approx(lengths, abs=0.1)

    page.reload()
    expect(pieces).to_have_count(3)
    strands.play(strands.button("Undo"))
    expect(pieces).to_have_count(2)

    strands.play(page.get_by_role("switch", name="2020 revision"))
    expect(page.get_by_role("row", name="8 Lies Cooking Slime")).to_be_visible()
    strands.unfold("Deity 1")
    strands.play(strands.button("Roll two"))
    expect(strands.result).to_contain_text(re.compile(r"Deity 1 \(\w+ and \w+\)"))
    strands.play(strands.button("Let fate choose"))
    expect(strands.result).to_contain_text(re.compile("Protagonist.*Offers the quest.*Antagonist"))
    assert problems(page) == []


def test_an_action_waits_for_the_engine_and_says_so(page, site_url):
    held = []
    page.add_init_script("delete window.SharedWorker")  # whose requests a test can't hold back
    page.context.route(re.compile(RUNTIME), lambda route: held.append(route))
    siege = Board(page, f"{site_url}tools/siege/")
    siege.main.click()
    expect(siege.result).to_contain_text("Waiting for the engine")
    expect(page.get_by_role("progressbar", name="Loading the engine")).to_be_visible()
    page.context.unroute(re.compile(RUNTIME))
    expect(siege.result).to_contain_text("The siege begins")


def test_a_siege_goes_on_with_the_server_stopped(open_page, site):
    page = open_page(service_workers="allow")
    use_a_worker_for_each_page(page)
    with fickle_host(site) as host:
        siege = Board(page, f"{host.url}tools/siege/")
        siege.play(siege.main)
        until_saved(page, site)
        host.stop()
        page.reload()
        siege.play(siege.button("End the round"))
        expect(siege.main).to_contain_text("Round 2")
