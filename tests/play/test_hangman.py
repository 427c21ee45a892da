from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from wordwit.errors import BadInput
from wordwit.games.hangman.rules import split
from wordwit.play.dealing import deal
from wordwit.play.hangman.game import Game, new_game
from wordwit.play.match import Deal
from wordwit.present.hangman import result_of
from wordwit.words.themes import Theme, bundled_theme

FOOD = bundled_theme("food", "en")
FOURS = bundled_theme("dictionary", "en").of_length(4)


def results(game, lines):
    return [result_of(game.play(line)) for line in lines]


def test_only_a_new_wrong_letter_costs_a_try():
    game = new_game(FOOD, secret="Sword")
    assert results(game, "zzZ") == ["miss", "repeat", "repeat"]
    assert results(game, [" S ", "s"]) == ["hit", "repeat"]
    assert set(results(game, ["", "wo", "sword", "7", "_", "ы"])) == {"invalid"}
    view = game.view()
    assert (view.masked, view.letters, view.tries_left) == ("s _ _ _ _", "zs", 5)


@pytest.mark.parametrize("first", ["е", "Ё", "е\u0308"])
def test_yo_and_ye_are_one_letter(first):
    game = new_game(FOOD, secret="ещё")
    assert results(game, [first, "е", "ё", "e"]) == ["hit", "repeat", "repeat", "invalid"]
    assert game.view().masked == "е _ ё"


@pytest.mark.parametrize(("letters", "state"), [("abcefsword", "won"), ("swabcefg", "lost")])
def test_the_secret_is_shown_only_at_the_end(letters, state):
    game = new_game(FOOD, secret="sword")
    for letter in letters:
        assert (game.view().state, game.view().secret) == ("playing", None)
        game.play(letter)
    game.give_up()
    assert (game.view().state, game.view().secret) == (state, "sword")


def test_spaces_and_hyphens_are_shown_and_not_counted():
    game = new_game(FOOD, secret="a-ha ah")
    assert (game.view().pattern, game.view().length) == ("_-__ __", 5)
    results(game, "ah")
    assert game.state == "won"


def test_no_word_returns_until_the_theme_is_used_up():
    played = []
    for seed in range(20 * len(FOOD.words)):
        played.append(new_game(FOOD, seed=seed, played=played).secret)
    for start in range(0, len(played), len(FOOD.words)):
        assert sorted(played[start : start + len(FOOD.words)]) == sorted(FOOD.words)
    assert all(map(str.__ne__, played, played[1:]))


def test_a_theme_of_one_word_can_be_played_again():
    assert new_game(Theme("own", "en", ("pie",)), played=["pie", "pie"]).secret == "pie"


@pytest.mark.parametrize("seed", range(8))
def test_the_evil_host_keeps_the_largest_group_even_when_rebuilt(seed):
    game = new_game(FOURS, evil=True, seed=seed)
    possible = list(FOURS.words)
    for letter in Random(seed).sample("etaoinsrlb", 10):
        rebuilt = Game(FOURS, game.secret, seed, game.letters, evil=True)
        if game.state == "playing":
            assert rebuilt.play(letter) == game.play(letter)
            assert rebuilt.secret == game.secret
            groups = split(possible, letter).values()
            possible = game.board.fitting(possible)
            assert len(possible) == max(map(len, groups))


def test_the_evil_host_does_not_return_to_a_played_word():
    theme = Theme("own", "en", ("bat", "cat", "dog"))
    game = new_game(theme, evil=True, played=["bat", "cat"])
    assert results(game, "adog") == ["miss", "hit", "hit", "hit"]


def test_a_hint_knows_the_theme_but_not_the_secret():
    requests = (
        Deal(game="hangman", theme="food", secret=word) for word in ("pineapple", "zzzzzzzzz")
    )
    advice = [deal(None, request).hint() for request in requests]
    assert advice[0] == advice[1]
    assert advice[0].candidates == [word for word in FOOD.words if len(word) == 9]


@given(st.text("аЁеxİΣςß -'\u0301\u0308", max_size=8))
@example("а\u0301\u0301")
@example("ΟΔΟΣ")
def test_any_secret_is_refused_or_is_shown_place_for_place(text):
    try:
        game = new_game(FOOD, secret=text)
    except BadInput:
        return
    assert len(game.view().pattern) == len(game.secret)
    assert game.play(game.secret[0]).reply == "hit"
