import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from wordwit.play.saves import Saved, Saves


@pytest.fixture
def notices():
    return []


@pytest.fixture
def saves(notices, home):
    home.mkdir()
    return Saves(notices.append)


@pytest.fixture
def record():
    def make(*guesses, **fields):
        moves = tuple((guess, "BBBBB") for guess in guesses)
        return Saved("wordle", "en", 5, "normal", "kind", {}, moves, **fields)

    return make


@pytest.fixture
def version_1(saves):
    """The saved games, as the first release wrote them."""
    with closing(sqlite3.connect(saves.path)) as connection:
        connection.executescript(Path(__file__).with_name("version-1.sql").read_text("utf-8"))
    return saves
