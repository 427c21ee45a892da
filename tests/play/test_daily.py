import hashlib
from datetime import date, timedelta

import pytest

from wordwit.errors import BadInput
from wordwit.games.loading import load_dictionary
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.play.daily import read_date
from wordwit.play.dealing import deal
from wordwit.play.match import Deal

DAY = date(2026, 1, 1)


def daily(day, dictionary, **settings):
    return deal(None, Deal.of(dictionary, daily=str(day), **settings))


@pytest.mark.parametrize(
    ("puzzle", "secrets"),
    [
        (("wordle", "en", 5), ["shone", "hotly"]),
        (("wordle", "ru", 5), ["скоба", "гонец"]),
        (("wordle", "bg", 5), ["мляко", "фронт"]),
        (("wordle", "en", 7), ["baptism", "blubber"]),  # in place of termini, which is retired
        (("nerdle", "en", 8), ["52+28=80", "75/3/5=5"]),
        (("nerdle", "bg", 8), ["52+28=80", "75/3/5=5"]),
    ],
)
def test_known_dates_keep_their_secrets(puzzle, secrets):
    dictionary = load_dictionary(*puzzle)
    assert [daily(day, dictionary).game.secrets[0] for day in (DAY, date(2028, 2, 29))] == secrets


@pytest.mark.parametrize(
    ("lang", "digest"), [("en", "d60062f26d5b"), ("ru", "cc4269b848ae"), ("bg", "a77433744349")]
)
def test_no_list_of_answers_changes_unnoticed(lang, digest):
    """Adding or removing one answer moves the daily puzzles of its length, past and future."""
    lists = (load_dictionary("wordle", lang, each).answers for each in range(4, 12))
    text = " ".join(word for words in lists for word in words)
    assert hashlib.sha256(text.encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("boards", [1, 2, 8])
@pytest.mark.parametrize("start", [0, 5, 17])
def test_no_secret_returns_until_all_have_been_used(boards, start):
    dictionary = Dictionary.of(load_dictionary("wordle", "en", 5).answers[:40])
    days = [DAY + timedelta(start + day) for day in range(40 // boards)]
    secrets = [word for day in days for word in daily(day, dictionary, boards=boards).game.secrets]
    assert sorted(secrets) == list(dictionary.answers)


def test_every_level_has_the_same_secret():
    dictionary = load_dictionary("wordle", "en", 5)
    ways = [{}, {"level": "ultra"}, {"level": "expert"}, {"variant": "fib"}]
    assert {daily(DAY, dictionary, **settings).game.secrets for settings in ways} == {("shone",)}
    with pytest.raises(BadInput, match="bad-combination"):
        daily(DAY, dictionary, variant="absurd")


def test_an_own_list_has_puzzles_of_its_own():
    bundled = load_dictionary("wordle", "en", 5)
    assert (
        daily(DAY, bundled).saved.daily
        != daily(DAY, Dictionary.of(bundled.answers[:9])).saved.daily
    )


def test_dates_are_read_year_first():
    assert {read_date(text) for text in ("2026-01-01", " 2026.1.1", "2026/01/1")} == {DAY}
    assert read_date("Today") - read_date("yesterday") == timedelta(1)


@pytest.mark.parametrize("text", ["", "2026-02-30", "01.02.2026", "0000-01-01", "soon"])
def test_other_dates_are_refused(text):
    with pytest.raises(BadInput, match="bad-date"):
        read_date(text)
