from pathlib import Path

PUBLISHED = Path(__file__).with_name("published_ids.txt").read_text("utf-8").split()


def test_no_published_id_has_gone(games):
    assert [game_id for game_id in PUBLISHED if game_id not in games] == []


def test_every_id_is_listed_in_its_place(games):
    """By its place, an id can't pass to another game of the same title."""
    assert list(games) == PUBLISHED
