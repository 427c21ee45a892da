import math
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from wordwit.errors import BadInput
from wordwit.play.saves import kept_open
from wordwit.play.saves.visitors import Visitors, VisitorSaves


@pytest.fixture
def visitors(saves):
    return Visitors(saves)


@pytest.fixture
def games_of(saves, visitors):
    """What a device sees, by its cookie."""
    return lambda key: VisitorSaves(saves, visitors.holder(key, "cookie"), math.inf, lambda: None)


@pytest.fixture
def device(visitors, games_of, record):
    def play(word, state="won", **fields):
        _, cookie = visitors.admit()
        games_of(cookie).save(record(word, state=state, **fields))
        return cookie

    return play


def words(saves):
    return sorted(saved.moves[0][0] for saved in saves.finished())


def files_with(word, home):
    return [file.name for file in home.iterdir() if word.encode() in file.read_bytes()]


def test_a_device_can_go_back_to_all_the_games_that_it_left_behind(device, visitors, games_of):
    phone = device("crane")
    for word in ("moist", "bulky"):
        phone, _ = games_of(device(word)).add_device(phone, merge=False)
    seen = []
    for _ in range(4):
        seen += words(games_of(phone))
        visitors.switch(phone)
    assert seen == ["bulky", "crane", "moist", "bulky"]


def test_games_left_behind_come_back_when_the_others_are_deleted(device, visitors, games_of):
    laptop = device("moist")
    phone, _ = games_of(laptop).add_device(device("crane"), merge=False)
    games_of(laptop).erase()
    assert words(games_of(phone)) == ["crane"]
    with pytest.raises(BadInput, match="left-behind"):
        visitors.switch(phone)


def test_an_empty_board_is_not_worth_going_back_to(device, visitors, games_of, record):
    _, phone = visitors.admit()
    games_of(phone).save(record())
    phone, _ = games_of(device("moist")).add_device(phone, merge=False)
    assert len(visitors.holders(phone)) == 1


def test_both_results_of_a_daily_puzzle_count_once_two_devices_are_linked(device, games_of):
    laptop, phone = device("crane", "lost", daily="monday"), device("moist", daily="monday")
    phone, count = games_of(laptop).add_device(phone, merge=True)
    assert (count, words(games_of(phone))) == (2, ["crane", "moist"])


def test_linking_keeps_a_game_that_went_further_on_this_device(device, games_of):
    laptop, phone = device("crane", "playing", id="one"), device("crane", id="one")
    assert games_of(laptop).add_device(phone, merge=True)[1] == 1


def test_deleted_words_are_gone_from_every_file(saves, device, games_of, record, home, monkeypatch):
    monkeypatch.setattr(kept_open, "REST", 0)
    dice, names = Random(0), [f"quiz{letter}" for letter in "abcdefghijklmnopqrst"]
    with saves.kept_open():
        players = {word: games_of(device(word, "playing")) for word in names}
        # Rows that grow are moved from page to page.
        games = [(word, record(word, lists=word)) for word in names * 5]
        for turn in range(1, 40, 8):
            for word, game in dice.sample(games, len(games)):
                players[word].save(replace(game, moves=game.moves * turn), [[word]])
        for word in names:
            assert files_with(word, home)
            players[word].erase()
            assert (files_with(word, home), saves.lists(word)) == ([], [])


def test_a_deletion_during_a_backup_leaves_the_log_soon_after(saves, device, games_of, home):
    with saves.kept_open(), closing(sqlite3.connect(saves.path)) as backup:
        games = games_of(device("crane"))
        backup.executescript("BEGIN; SELECT * FROM games")
        games.erase()
        backup.rollback()
        device("moist")
        assert files_with("crane", home) == []
