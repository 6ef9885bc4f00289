import pytest

from rpg200.errors import CommandError
from rpg200.vendor import LUNR, cached_folder, npm_package, unpack


def test_a_cached_package_needs_neither_npm_nor_the_network(monkeypatch):
    folder = npm_package(LUNR)
    monkeypatch.setenv("PATH", "")
    assert npm_package(LUNR) == folder
    assert LUNR.version in (folder / "lunr.min.js").read_text()


def test_without_npm_the_message_says_what_to_install(monkeypatch, tmp_path):
    monkeypatch.setenv("RPG200_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(CommandError, match="Install Node"):
        npm_package(LUNR)


def test_a_tarball_that_is_not_the_pinned_one_is_refused(tmp_path):
    (tmp_path / "lunr.tgz").write_bytes(b"something else")
    with pytest.raises(CommandError, match="pinned checksum"):
        unpack(LUNR, tmp_path / "lunr.tgz", tmp_path / "lunr")


def test_an_interrupted_fetch_leaves_nothing_in_the_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("RPG200_CACHE", str(tmp_path))

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached_folder("package", interrupted)
    assert list(tmp_path.iterdir()) == []
