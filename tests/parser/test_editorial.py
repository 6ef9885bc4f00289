from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rpg200_parser.editorial.files import Editorial
from rpg200_parser.editorial.games import make_games
from rpg200_parser.editorial.quotes import Quotable
from rpg200_parser.errors import EditorialError
from rpg200_parser.model import Author, ContentNote, Entry, Players

RULES = """A game for 2 players. You are the Keeper; your friend’s the Assistant.
Storm clouds gather. Roll 2d6 and add your Nerve.
6-: Storm
7-9: It gutters, and you
sit up until morning.
10+: It burns true."""
ENTRY = Entry(id="2018/lamp", year=2018, title="Lamp for Two", authors=(Author("A. Writer"),), rules=RULES)
HEAD = 'format = 1\n["2018/lamp"]\n'
TABLE = '[["2018/lamp".tables]]\ntool = "2d6"\n'


@pytest.fixture
def edit(tmp_path):
    def edit_(*layers, entry=ENTRY, encoding="utf-8"):
        folders = [tmp_path / str(number) for number in range(len(layers))]
        for folder, text in zip(folders, layers, strict=True):
            folder.mkdir()
            (folder / "games.toml").write_text(text, encoding)
        return make_games([entry], Editorial(tuple(folders)))[0]

    return edit_


def test_an_entry_adds_what_only_an_editor_knows(edit):
    game = edit(HEAD + 'pitch = "Keep the light."\nsearch = ["island"]\nnotes.abuse = "A cruel keeper."')
    assert (game.pitch, game.search_words) == ("Keep the light.", ("island",))
    assert game.notes == (ContentNote("abuse", "A cruel keeper."),)
    assert game.players == Players(2, 2, "stated")


@pytest.mark.parametrize(
    ("written", "players"),
    [
        ("3", Players(3, 3, "stated")),
        ('"3+"', Players(3, None, "stated")),
        ('"2 implied"', Players(2, 2, "implied")),
        ('"3-5 estimated"', Players(3, 5, "estimated")),
        ('"unknown"', None),
    ],
)
def test_player_counts(edit, written, players):
    assert edit(f"{HEAD}players = {written}").players == players


def test_each_fact_keeps_its_origin(edit):
    game = edit(HEAD + 'materials = ["fire", "dice"]\nwhy.fire = "It burns true"\nwhy.players = "for Two"')
    found = {(item.fact, item.value): item for item in game.evidence}
    assert game.materials == ("dice", "fire")
    assert found["materials", "dice"].origin == "parser"
    assert found["materials", "fire"].origin == "editorial"
    assert found["materials", "fire"].span.of(RULES) == "It burns true"
    assert (found["players", ""].quote, found["players", ""].span) == ("for Two", None)


def test_a_deck_goes_with_its_cards(edit):
    entry = replace(ENTRY, rules="Shuffle a standard deck of playing cards.")
    assert edit(HEAD + "materials = []", entry=entry).deck is None


def test_rows_point_at_the_authors_words(edit):
    rows = """modifier = [0, 1]
rows."6-" = "Storm"
rows."7-9" = "It gutters … morning."
rows."10+" = "It burns"
"""
    low, middle, high = edit(HEAD + TABLE + rows).tables[0].rows
    assert low.span[0] == RULES.rindex("Storm")
    assert middle.text == "It gutters, and you sit up until morning."
    assert high.results == (10, 11, 12, 13)


def test_a_users_folder_overrides_key_by_key(edit):
    game = edit(HEAD + 'pitch = "Ours."\ngm = true', HEAD + 'pitch = "Theirs."')
    assert (game.pitch, game.gm) == ("Theirs.", True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_by_notepad(edit, encoding):
    assert edit(f'{HEAD}pitch = "Café"'.replace("\n", "\r\n"), encoding=encoding).pitch == "Café"


def test_entries_for_a_year_that_was_not_read_wait(edit):
    assert edit(HEAD + 'pitch = "A"', entry=replace(ENTRY, id="2017/lamp", year=2017)).pitch is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + 'pich = "x"', 'pich: unknown key. Did you mean "pitch"'),
        (HEAD + f'pitch = "{"x" * 121}"', "pitch: 121 characters"),
        (HEAD + "pitch = 3", "pitch: expected text"),
        (HEAD + 'tags = ["fantazy"]', 'tags: "fantazy" is not on the list. Did you mean "fantasy"'),
        (HEAD + 'tags = "fantasy"', "tags: expected a [list]"),
        (HEAD + 'players = "5-3"', "players: expected a count"),
        (HEAD + 'minutes = "an hour"', "minutes: expected a time"),
        (HEAD + 'dice = ["d6"]', "dice: expected numbers of sides"),
        (HEAD + 'gm = "yes"', "gm: expected true or false"),
        (HEAD + 'notes.spiders = "x"', "notes.spiders: unknown key"),
        (HEAD + 'why.players = "never said"', "why.players: neither the rules nor the title say"),
        (HEAD + 'play = [{ roll = "1d0" }]', "play: "),
        (HEAD + TABLE + 'rows.2 = "Sunshine"', 'tables[1].rows."2": the rules do not say'),
        (HEAD + TABLE + 'rows."2-7" = "Storm"\nrows."7-9" = "It gutters"', "overlap"),
        (HEAD + TABLE + 'rows.13 = "Storm"', "tables[1]: "),
        ('format = 1\n["2018/lampp"]', 'no game has this id. Did you mean "2018/lamp"'),
        ('["2018/lamp"]', "format: missing"),
        ("format = 2", "reads format 1, not 2"),
        (HEAD + "pitch = ", "not valid TOML"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_key(edit, text, message):
    with pytest.raises(EditorialError) as refusal:
        edit(text)
    assert "games.toml: " in str(refusal.value) and message in str(refusal.value)


def test_a_misnamed_file_is_not_ignored(tmp_path):
    (tmp_path / "request.toml").write_text("format = 1")
    with pytest.raises(EditorialError, match=r'Did you mean "requests\.toml"'):
        Editorial((tmp_path,))


def test_a_quotation_ignores_spacing_and_quote_style_but_not_word_ends():
    rules = Quotable(RULES)
    assert [span.of(RULES) for span in rules.find("your  friend's")] == ["your friend’s"]
    assert rules.find("Keep") == []


@given(st.lists(st.text("abc1.…’", min_size=1), min_size=1), st.data())
def test_any_run_of_words_is_found(words, data):
    start = data.draw(st.integers(0, len(words) - 1))
    text, quote = "\n".join(words), " ".join(words[start : start + 3])
    assert quote.split() in [span.of(text).split() for span in Quotable(text).find(quote)]
