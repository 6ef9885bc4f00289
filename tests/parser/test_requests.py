"""An author's request to be renamed, unnamed or withdrawn."""

from dataclasses import replace

import pytest

from pyodide_games.setup import read_setup
from pyodide_games.tables import Row, Table
from rpg200.site.build import build_site
from rpg200_parser.editorial.files import Editorial
from rpg200_parser.editorial.requests import apply_requests
from rpg200_parser.errors import EditorialError
from rpg200_parser.model import Block, Catalogue, Credits, Evidence, JudgeComment, Line, PersonalName, Span
from rpg200_parser.text import fold
from tests.cited import cited_game, online_game

RULES = "By Zoë Quillfeather.\nRoll a d6.\n1-6: Thank ZOE\nQUILLFEATHER, then rest."


def span(words):
    return Span(RULES.index(words), RULES.index(words) + len(words))


def zoes_game():
    game = cited_game("Tea Time", "Zoë A. Quillfeather")
    outcome = "Thank ZOE\nQUILLFEATHER, then rest."
    return replace(
        game,
        authors=(replace(game.authors[0], url="https://inkpot.example/", link_text="@inkwitch"),),
        rules=RULES,
        blocks=(Block("paragraph", tuple(Line(span(line)) for line in RULES.splitlines())),),
        comments="See inkpot.example/more, or (@zoe_quillfeather), or @inkwitch. Love, Zoë",
        judge_comments=(JudgeComment("Kelsey", "Quillfeather's best."),),
        pitch="Zoë Quillfeather pours.",
        search_words=("quillfeather",),
        original_url="https://200wordrpg.github.io/2018/TeaTimeByZoeQuillfeather.html",
        materials=("dice",),
        dice=(6,),
        setup=read_setup([{"roll": "1d6", "label": "Ask Zoë Quillfeather"}], ()),
        tables=(Table("1d6", (Row((1, 2, 3, 4, 5, 6), outcome, span(outcome)),)),),
        evidence=(
            Evidence("materials", "dice", "parser", "Roll a d6", span("Roll a d6")),
            Evidence("gm", "", "parser", "QUILLFEATHER, then", span("QUILLFEATHER, then")),
        ),
    )


def small_catalogue():
    games = (
        zoes_game(),
        online_game(
            "Zoe Quillfeather's Garden", "Zoe A Quillfeather", "Bob Cole", id="2019/zoe-quillfeathers-garden"
        ),
        cited_game("Other", "Dan Eck", id="2018/other", comments="Thanks to Zoë Quillfeather and Bob Cole!"),
        cited_game("Xyzzy Plugh", "Yorick Vantablack", id="2018/xyzzy-plugh", rules="Frobnicate the grue."),
    )
    return Catalogue(games, Credits(readers=("Dan Eck", "Zoë Quillfeather")))


@pytest.fixture
def ask(tmp_path):
    def ask_(text, catalogue=None):
        (tmp_path / "requests.toml").write_text(f"format = 1\n{text}", "utf-8")
        return apply_requests(catalogue or small_catalogue(), Editorial((tmp_path,)))

    return ask_


RENAME = '["2018/tea-time"]\naction = "rename"\nname = "Sam Rivers"\n'
UNNAME = '["2018/tea-time"]\naction = "unname"\n'
WITHDRAW = '["2018/xyzzy-plugh"]\naction = "withdraw"\n'


def everything_built(catalogue, folder):
    build_site(catalogue, folder, "https://example.org/")
    files = [file for file in folder.rglob("*") if file.is_file() and file.suffix not in (".wasm", ".zip")]
    return fold(
        "\n".join(f"{file.relative_to(folder)}\n{file.read_text('utf-8', 'ignore')}" for file in files)
    )


def test_the_name_or_game_is_gone_from_every_built_file(ask, tmp_path):
    traces = ["quillfeath", "inkpot", "inkwitch", "xyzzy", "vantablack", "frobnic"]
    before = everything_built(small_catalogue(), tmp_path / "before")
    assert [trace for trace in traces if trace in before] == traces
    for name, request in (("sam rivers", RENAME), ("anonymous", UNNAME)):
        after = everything_built(ask(request + WITHDRAW), tmp_path / name)
        assert [trace for trace in [*traces, "love, zoe"] if trace in after] == []
        assert f"“tea time” by {name}" in after


def test_a_new_name_replaces_the_old_one_in_every_game_and_the_credits(ask):
    catalogue = ask(RENAME)
    tea, garden, other, _ = catalogue.games
    assert tea.authors[0].personal == PersonalName("Sam", "Rivers")
    assert tea.comments == "See [link removed], or ([link removed]), or [link removed]. Love, Sam"
    assert tea.judge_comments[0].text == "Rivers's best."
    assert (garden.id, garden.byline) == ("2019/sam-riverss-garden", "Sam Rivers & Bob Cole")
    assert other.comments == "Thanks to Sam Rivers and Bob Cole!"
    assert catalogue.credits.readers == ("Dan Eck", "Sam Rivers")


@pytest.mark.parametrize(
    ("asks", "other", "becomes"),
    [
        ("Ann Quill (Inkwitch)", "Ann Quill", "Anonymous"),
        ("Ann Quill", "Ann B. Quill", "Anonymous"),
        ("Caustic Kettle", "Caustic Kettle (Caus)", "Anonymous"),
        ("Ann B. Quill", "Ann C. Quill", "Ann C. Quill"),
        ("Ann (Inkwitch)", "Ann", "Ann"),
    ],
)
def test_a_request_reaches_a_longer_or_shorter_form_of_the_byline(ask, asks, other, becomes):
    games = (cited_game("Tea Time", asks), cited_game("Other", other, id="2018/other"))
    assert [game.byline for game in ask(UNNAME, Catalogue(games)).games] == ["Anonymous", becomes]


def test_spans_stay_on_their_words(ask):
    game = ask(UNNAME).games[0]
    lines = [line.span.of(game.rules) for line in game.blocks[0].lines]
    assert lines == ["By Anonymous.", "Roll a d6.", "1-6: Thank Anonymous", ", then rest."]
    (row,) = game.tables[0].rows
    assert Span(*row.span).of(game.rules) == row.text == "Thank Anonymous, then rest."
    assert [one.span.of(game.rules) for one in game.evidence] == [one.quote for one in game.evidence]
    assert [one.quote for one in game.evidence] == ["Roll a d6", ", then"]


def test_a_name_that_is_an_ordinary_word_is_left_in_the_rules(ask):
    own = cited_game("Tea Time", "Red", rules="Red cards win. Made by Red Herring.")
    other = cited_game("Other", id="2018/other", rules="Draw a red card.")
    games = ask(UNNAME + 'also = ["Red Herring"]', Catalogue((own, other))).games
    assert (games[0].byline, games[0].rules) == ("Anonymous", "Red cards win. Made by Anonymous.")
    assert games[1] == other


def test_a_friend_keeps_a_shared_given_name(ask):
    game = cited_game("Tea Time", "Ann Quill", comments="Thanks to Ann Baker. Yours, Ann")
    assert ask(UNNAME, Catalogue((game,))).games[0].comments == "Thanks to Ann Baker. Yours, Anonymous"


def test_a_co_author_keeps_a_shared_surname(ask):
    game = cited_game("Tea Time", "Ann Quill", "Bob Quill", comments="Bob Quill helped Ann Quill.")
    (game,) = ask(UNNAME + 'author = "ann quill"', Catalogue((game,))).games
    assert (game.byline, game.comments) == ("Anonymous & Bob Quill", "Bob Quill helped Anonymous.")


@pytest.mark.parametrize(("name", "option"), [("Chris", "only_this_game = true"), ("Anonymous", "")])
def test_a_namesake_is_left_alone(ask, name, option):
    games = (cited_game("Tea Time", name), cited_game("Other", name, id="2018/other"))
    assert [game.byline for game in ask(RENAME + option, Catalogue(games)).games] == ["Sam Rivers", name]


def test_a_new_name_may_have_a_link_and_be_a_pseudonym(ask):
    (author,) = ask(RENAME + 'link = "https://example.org/"\ninvert = false').games[0].authors
    assert (author.url, author.link_text, author.personal) == ("https://example.org/", None, None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('["2018/tea-tim"]\naction = "unname"', 'no game has this id. Did you mean "2018/tea-time"'),
        ('["2018/tea-time"]\naction = "withdrawn"', 'Did you mean "withdraw"'),
        ('["2018/tea-time"]\naction = "rename"', "name: missing"),
        ('["2019/zoe-quillfeathers-garden"]\naction = "unname"', "author: say which.*Bob Cole"),
        (WITHDRAW + 'name = "X"', "name: unknown key"),
        (RENAME + 'link = "javascript:x"', "link: give an address"),
        (UNNAME + 'also = [""]', "also: has a member with no letters"),
    ],
)
def test_mistakes_in_a_request(ask, text, message):
    with pytest.raises(EditorialError, match=f"requests.toml.*{message}"):
        ask(text)
