from dataclasses import replace

import pytest

from wordwit.errors import Notice, Setting
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import Row
from wordwit.play.dealing import deal, open_match
from wordwit.play.match import Request
from wordwit.play.saves import Saves
from wordwit.play.word_choice import WordChoice
from wordwit.words import bundled
from wordwit.words.themes import OWN, Theme

HANGMAN = WordChoice("hangman")


@pytest.fixture
def saves():
    return Saves(pytest.fail)


def reopened(match):
    return open_match(match.saves, match.saved.id, WordChoice())


def test_stored_replies_outlast_a_change_of_host(saves):
    match = deal(saves, Request(secrets=("shame",)))
    saves.save(replace(match.saved, moves=(("crane", "YYYYY"),)))
    assert reopened(match).game.rows == [Row("crane", "YYYYY")]


def test_a_game_whose_list_is_elsewhere_is_shown_but_not_reviewed(saves):
    match = deal(None, Request(WordChoice.of(Dictionary.of(["dog"], ["zzz"]))))
    match.play("dog")
    saves.add_finished([match.saved])
    imported = reopened(replace(match, saves=saves))
    assert (imported.game.view().secrets, imported.reviewable) == (("dog",), False)


def test_the_evil_host_repeats_no_word_though_it_is_reopened_for_each_move(saves):
    theme = Theme(OWN, "en", ("bog", "cog", "dog", "fog", "hog", "jog", "cat", "hen"))
    for _ in theme.words:
        match = deal(saves, Request(HANGMAN, theme=theme, evil=True))
        match.save()
        for letter in "aeqwxyz":
            if (match := reopened(match)).game.state == "playing":
                match.play(letter)
    assert sorted(saved.setup["secret"] for saved in saves.finished()) == sorted(theme.words)


def test_a_daily_puzzle_keeps_its_level_whatever_another_device_asks(saves):
    def open_page(level):
        match = deal(saves, Request(mode=Mode.named(level=level), daily="today", resume="alike"))
        match.save()
        return match

    first, second = open_page("hard"), open_page("normal")
    assert open_page("hard").saved.id == first.saved.id != second.saved.id
    reopened(first).play("adieu" if "adieu" not in first.game.secrets else "crane")
    assert reopened(second).saved.id == first.saved.id
    later = open_page("easy")
    assert later.game.mode.level == "hard"
    assert later.remarks == [Notice("daily-begun", settings=[Setting("level", "hard")])]
    later.give_up()
    assert open_page("easy").remarks == [Notice("daily-finished")]


@pytest.mark.parametrize(
    ("lang", "secret"), [("en", "overshoot"), ("ru", "краеведение"), ("bg", "инсталация")]
)
def test_known_dates_keep_their_hangman(lang, secret):
    assert (
        deal(None, Request(replace(HANGMAN, lang=lang), daily="2026-01-01")).game.secret == secret
    )


def test_free_play_deals_no_retired_word(monkeypatch):
    answers = bundled.bundled_answers("ru", 4)
    retired = frozenset(answers[20:])
    monkeypatch.setattr(bundled, "bundled_retired", lambda lang: retired)
    monkeypatch.setattr("wordwit.play.tiles.game.bundled_retired", lambda lang: retired)
    for _ in range(3):
        assert deal(None, Request(WordChoice("wordle", "ru", 4))).game.secrets[0] in answers[:20]
        assert deal(None, Request(WordChoice("hangman", "ru", 4))).game.secret in answers[:20]


def test_absurd_breaks_ties_as_the_original_does_but_in_games_of_format_1(saves):
    words = WordChoice.of(Dictionary.of(["azb", "zba"], ["abq"]))  # GYB and YGB for abq
    match = deal(saves, Request(words, Mode.named(variant="absurd")))
    match.save()
    assert reopened(match).game.play("abq").reply == "YGB"
    del match.saved.setup["ties"]
    saves.save(match.saved)
    assert reopened(match).play("abq").reply == "GYB"
    assert reopened(match).game.mode.old_ties
