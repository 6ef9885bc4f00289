"""Follows every link of the built site, and opens each kind of page, at the root and under a sub-path."""

import re
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from rpg200.site.build import build_site
from rpg200.sources import load_catalogue
from tests.hosting import SUB_PATH, hosted
from tests.posts import write_varied_clone

PUBLIC = "https://example.org"
PREFIXES = ("/", SUB_PATH)
CSS_URL = re.compile(r"""url\(["']?(?!data:|%23)([^"')]+)""")


class References(HTMLParser):
    """A page's `anchors`, the `links` that a reader may follow, and the `resources` that it loads."""

    def __init__(self, file):
        super().__init__()
        self.anchors, self.links, self.resources = set(), set(), set()
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.anchors.add(attributes.get("id"))
        followed = (
            tag == "a" or attributes.get("rel") in ("canonical", "license") or "schema." in str(attrs[:1])
        )
        addresses = {attributes[name] for name in ("href", "src", "action") if name in attributes}
        (self.links if followed else self.resources).update(addresses)


references = cache(References)


@cache
def fault(site, root, url):
    """What is wrong with a whole address, if anything. `root` is the site's own."""
    if not url.startswith(root):
        return "leaves the site"
    _, _, path, _, fragment = urlsplit(f"/{url.removeprefix(root)}")
    file = site / unquote(path[1:]) / ("index.html" if path.endswith("/") else "")
    if not file.is_file():
        return "leads to no file"
    if fragment and unquote(fragment) not in references(file).anchors:
        return "leads to no anchor"
    return None


def own_addresses(file, root):
    """The addresses in a file that must be the site's: all but the links that are written to go elsewhere."""
    if file.suffix == ".css":
        return CSS_URL.findall(file.read_text("utf-8"))
    page = references(file)
    links = {link for link in page.links if link.startswith(root) or not re.match("https?://", link)}
    return [address for address in links | page.resources if not address.startswith("data:")]


def broken_links(site, root):
    """Each broken address once, with a page that has it."""
    pages = {}
    for file in sorted([*site.rglob("*.html"), *site.rglob("*.css")]):
        page = file.relative_to(site).as_posix()
        pages |= {urljoin(root + page, address): page for address in own_addresses(file, root)}
    return [f"{url} {why}, in {page}" for url, page in pages.items() if (why := fault(site, root, url))]


@pytest.fixture(scope="module")
def archive_site(tmp_path_factory):
    """A post of each shape, built with a public address."""
    folder = tmp_path_factory.mktemp("archive")
    write_varied_clone(folder / "clone")
    catalogue = load_catalogue(folder / "clone")
    build_site(catalogue, folder / "site", PUBLIC + SUB_PATH)
    return folder / "site"


def test_the_crawler_sees_what_is_broken(tmp_path):
    (tmp_path / "index.html").write_text(
        '<a href="./#top" id="top"></a><a href="https://example.com/"></a>'
        '<a href="gone/"></a><a href="#gone"></a><a href="/"></a><img src="https://example.com/a.png">'
    )
    assert len(broken_links(tmp_path, PUBLIC + SUB_PATH)) == 4


@pytest.mark.parametrize("prefix", PREFIXES)
def test_no_link_is_broken(site, prefix):
    assert broken_links(site, PUBLIC + prefix) == []


def test_no_link_is_broken_with_an_archive_and_a_public_address(archive_site):
    assert broken_links(archive_site, PUBLIC + SUB_PATH) == []


def page_paths(site):
    folders = (file.parent.relative_to(site) for file in sorted(site.rglob("index.html")))
    return ["".join(f"{part}/" for part in folder.parts) for folder in folders]


def complaints_of(page, root, paths):
    """Opens each page, and gathers console errors, failed requests and requests beyond the site."""
    complaints = []

    def on_request(route):
        if route.request.url.startswith(root):
            route.continue_()
        else:
            complaints.append(f"{page.url} asked for {route.request.url}")
            route.abort()

    page.context.route("**/*", on_request)
    page.on("console", lambda said: said.type == "error" and complaints.append(f"{page.url}: {said.text}"))
    page.on("response", lambda answer: answer.status >= 400 and complaints.append(answer.url))
    page.on("dialog", lambda dialog: complaints.append(f"{page.url} ran a post's script") or dialog.dismiss())
    for path in paths:
        page.goto(root + path)
        expect(page.locator("h1").first).to_be_visible()
        expect(page.locator('[aria-busy="true"], html[data-engine="loading"]')).to_have_count(0)
    return complaints


@pytest.mark.parametrize("prefix", PREFIXES)
def test_each_kind_of_page_opens_without_complaint(site, catalogue, page, prefix):
    # Pages of a kind share a top folder and a depth, except that each tool is its own kind.
    kinds = {
        path if path.startswith("tools/") else (path.split("/")[0], path.count("/")): path
        for path in page_paths(site)
    }
    games = {control.kind: game.path for game in catalogue.games for control in game.setup.controls[:1]}
    paths = [*kinds.values(), *games.values(), "?q=ghost&players=2", "404.html"]
    with hosted(site, prefix) as server:
        assert complaints_of(page, server.url, paths) == []


def test_each_shape_of_post_opens_without_complaint(archive_site, page):
    paths = [path for path in page_paths(archive_site) if path.startswith("games/")]
    with hosted(archive_site) as server:
        assert complaints_of(page, server.url, [*paths, "?q=markup"]) == []
        page.goto(f"{server.url}games/2015/shown/")
        assert (
            page.locator("#rules img").evaluate("image => image.decode().then(() => image.naturalWidth)") == 1
        )
        page.goto(f"{server.url}games/2019/markup-b-b/")
        expect(page.locator("h1")).to_have_text("Markup <b>&</b>")
        expect(page.locator("#rules")).to_contain_text("<script>alert(1)</script>")
        expect(page.locator('main img, a[href^="javascript:"]')).to_have_count(0)
