from dataclasses import replace

import pytest

from wordwit.errors import Notice, Setting
from wordwit.games.loading import bundled_dictionary, load_dictionary
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.hosts import Dodger
from wordwit.games.tiles.scoring import Row
from wordwit.play.dealing import deal, open_match
from wordwit.play.hangman.game import Game as Hangman
from wordwit.play.match import Deal
from wordwit.play.saves import Saves
from wordwit.play.setup import WordChoice
from wordwit.words import bundled
from wordwit.words.themes import DICTIONARY, OWN, Theme, bundled_theme


@pytest.fixture
def saves():
    return Saves(pytest.fail)


def reopened(match):
    return open_match(match.saves, match.saved.id, WordChoice())


def test_stored_replies_outlast_a_change_of_host(saves):
    match = deal(saves, Deal(secret="shame"))
    saves.save(replace(match.saved, moves=(("crane", "YYYYY"),)))
    assert reopened(match).game.rows == [Row("crane", "YYYYY")]


def test_a_game_whose_list_is_elsewhere_is_shown_but_not_reviewed(saves):
    match = deal(None, Deal.of(Dictionary.of(["dog"], ["zzz"])))
    match.play("dog")
    saves.add_finished([match.saved])
    imported = reopened(replace(match, saves=saves))
    assert (imported.game.view().secrets, imported.reviewable) == (("dog",), False)


def test_the_evil_host_repeats_no_word_though_it_is_reopened_for_each_move(saves):
    theme = Theme(OWN, "en", ("bog", "cog", "dog", "fog", "hog", "jog", "cat", "hen"))
    for _ in theme.words:
        match = deal(saves, Deal(game="hangman", theme=theme, evil=True))
        match.save()
        for letter in "aeqwxyz":
            if (match := reopened(match)).game.state == "playing":
                match.play(letter)
    assert sorted(saved.setup["secret"] for saved in saves.finished()) == sorted(theme.words)


def test_a_daily_puzzle_keeps_its_level_whatever_another_device_asks(saves):
    def open_page(level):
        match = deal(saves, Deal(level=level, daily="today", resume=True))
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
    assert deal(None, Deal(game="hangman", lang=lang, daily="2026-01-01")).game.secret == secret


@pytest.mark.parametrize(("lang", "day"), [("en", "2027-12-01"), ("bg", "2027-11-22")])
def test_the_day_of_a_retired_word_has_another(lang, day):
    game = deal(None, Deal(lang=lang, daily=day)).game
    assert game.secrets[0] in set(game.dictionary.answers) - bundled.bundled_retired(lang)


@pytest.mark.parametrize(
    "way",
    [
        {},
        {"boards": 4},
        {"variant": "absurd"},
        {"game": "hangman"},
        {"game": "hangman", "evil": True},
    ],
    ids=str,
)
def test_no_date_or_seed_deals_a_retired_word_and_the_rest_keep_theirs(monkeypatch, way):
    def secrets():
        bundled_dictionary.cache_clear()
        bundled_theme.cache_clear()
        sources = [{"seed": seed} for seed in range(12)]
        if not way.keys() & {"variant", "evil"}:
            sources += [{"daily": f"2027-01-{day:02}"} for day in range(1, 13)]
        for source in sources:
            match = deal(None, Deal(lang="ru", length=4, **way, **source))
            match.give_up()
            view = match.game.view()
            yield from getattr(view, "secrets", None) or [view.secret]

    with monkeypatch.context() as patch:
        patch.setattr(bundled, "bundled_retired", lambda lang: frozenset())
        before = list(secrets())
        retired = frozenset(before[::3])
        patch.setattr(bundled, "bundled_retired", lambda lang: retired)
        after = list(secrets())
    assert list(secrets())  # and forgets the words that were retired here
    assert retired.isdisjoint(after)
    assert all(old == new or old in retired for old, new in zip(before, after, strict=True))


def test_our_answers_stay_retired_beside_the_users_guesses():
    assert "moron" in load_dictionary(guesses=["zzzzz"]).retired
    assert not load_dictionary(answers=["moron", "crane"]).retired


def test_a_host_that_changes_its_word_never_ends_on_a_retired_one():
    dodger = Dodger(["bills", "fills", "crane"], "standard", retired=frozenset(["bills", "fills"]))
    assert dodger.reply("hills", []) == "BBBBB"
    theme = Theme(DICTIONARY, "en", ("moron", "crane"))
    game = Hangman(theme, "crane", evil=True)
    assert (game.play("c").reply, game.secret) == ("hit", "crane")


def test_a_begun_daily_puzzle_keeps_its_retired_word_and_does_not_tell_it(saves):
    request = Deal(daily="2027-12-01", resume=True)
    saved = deal(saves, request).saved
    setup = saved.setup | {"secrets": ["moron"]}
    saves.save(replace(saved, setup=setup, moves=(("crane", "BYBYB"),)))
    match = deal(saves, request)
    assert (match.game.secrets, match.remarks) == (("moron",), [])


def test_absurd_breaks_ties_as_the_original_does_but_in_games_of_format_1(saves):
    words = Dictionary.of(["azb", "zba"], ["abq"])  # GYB and YGB for abq
    match = deal(saves, Deal.of(words, variant="absurd"))
    match.save()
    assert reopened(match).game.play("abq").reply == "YGB"
    del match.saved.setup["ties"]
    saves.save(match.saved)
    assert reopened(match).play("abq").reply == "GYB"
    assert reopened(match).game.mode.old_ties
