from collections import Counter
from functools import cache
from random import Random

import pytest

from wordwit.advice.hangman import suggest
from wordwit.advice.hangman.evaluation import evaluate
from wordwit.errors import BadInput, Contradiction
from wordwit.games.hangman.rules import HangmanBoard, board_of
from wordwit.words.bundled import bundled_answers, bundled_everyday
from wordwit.words.languages import LANGUAGES
from wordwit.words.themes import Theme, bundled_theme

ENGLISH = bundled_theme("dictionary", "en")
POLAR = Theme("own", "en", ("polar bear", "otter"))


def own(words):
    return Theme("own", "en", tuple(words.split()))


def misses_in_game(secret, choose):
    tried = ""
    while not (board := board_of(secret, tried)).solved and len(board.misses) < 6:
        letter = choose(board)
        assert letter not in tried
        tried += letter
    return len(board.misses)


def test_the_last_try_is_not_spent_on_the_commonest_letter():
    # Four words have an a, but it leaves them tied; the three with an x are told apart by it.
    theme = own("abb acc add aee xyy yxy yyx")
    assert suggest(HangmanBoard("___"), theme, tries=0).guess == "a"
    advice = suggest(HangmanBoard("___", misses="fghij"), theme)
    assert (advice.guess, advice.proven) == ("x", True)


def test_with_no_answer_left_it_widens_and_then_turns_to_spelling():
    widened = suggest(HangmanBoard("j_mp_d"), ENGLISH)
    assert (widened.guess, widened.candidates, widened.widened) == ("u", ["jumped"], True)
    unlisted = suggest(HangmanBoard("zq__x"), ENGLISH)
    assert (unlisted.guess, unlisted.remaining, unlisted.proven) == ("u", 0, False)
    assert suggest(HangmanBoard("j_mp_d"), ENGLISH, guesses=()).remaining == 0


def test_rarer_words_count_from_the_start_by_their_weight():
    advice = suggest(HangmanBoard("_o__", "aei"), ENGLISH)
    chances = advice.chances
    assert not advice.widened
    assert "dogs" not in advice.candidates
    assert chances["fork"] == pytest.approx(25 * chances["dogs"])
    assert list(chances.values()) == sorted(chances.values(), reverse=True)


def test_a_rarer_word_decides_between_letters_that_suit_the_answer():
    # Either letter suits the answer, but only n is in the rarer word as well.
    theme = own("xbn")
    advice = suggest(HangmanBoard("x__"), theme, guesses=["xna"])
    assert (advice.guess, advice.proven, advice.candidates) == ("n", True, ["xbn"])
    assert advice.chances == pytest.approx({"xbn": 1000 / 1001, "xna": 1 / 1001})


@pytest.mark.parametrize("secret", ["apples", "walking", "happy birthday", "well-known author"])
def test_inflections_and_phrases_are_won(secret):
    assert misses_in_game(secret, lambda board: suggest(board, ENGLISH).guess) < 6


def test_each_word_of_a_phrase_is_looked_up():
    advice = suggest(HangmanBoard("_ebra _rea_"), ENGLISH)
    zebra, other = advice.parts
    assert zebra.candidates == ["zebra"]
    assert {"cream", "great"} <= set(other.candidates)
    assert "bread" not in advice.chances  # the b would have opened there too
    assert (advice.guess, advice.proven, advice.chances["zebra"]) == ("z", True, 1)
    unlisted = suggest(HangmanBoard("_ebra qq__x"), ENGLISH)
    assert (unlisted.guess, unlisted.proven, unlisted.parts[1].candidates) == ("z", False, [])


def test_a_theme_is_a_promise_and_its_phrases_come_first():
    advice = suggest(HangmanBoard("_____ ____"), POLAR)
    assert (advice.candidates, advice.proven, advice.widened) == (["polar bear"], True, False)
    assert suggest(HangmanBoard("_____"), POLAR).chances == {"otter": 1}
    assert suggest(HangmanBoard("ze_ra"), POLAR).widened


@pytest.mark.parametrize(
    ("pattern", "word"), [("ca_", "cat"), ("hippopota_us", "hippopotamus"), ("___ _____", "the")]
)
def test_words_of_any_length_are_known(pattern, word):
    advice = suggest(HangmanBoard(pattern), ENGLISH)
    assert (word in advice.parts[0].candidates, advice.widened) == (True, False)


def test_spelling_wins_a_word_that_is_in_no_list():
    theme = bundled_theme("dictionary", "ru")

    def advised(board):
        advice = suggest(board, theme, guesses=())
        assert not advice.candidates
        return advice.guess

    assert misses_in_game("достопримечательность", advised) < 6


def test_a_themes_own_spelling_is_kept_in_the_candidates():
    advice = suggest(HangmanBoard("_е_"), own("лёд мел"))
    assert advice.candidates == ["лёд", "мел"]
    assert (advice.guess, advice.proven) == ("л", True)


@pytest.mark.parametrize(
    "board", [HangmanBoard("_a_", "a"), HangmanBoard("_a", LANGUAGES["en"].alphabet[1:])]
)
def test_contradictions(board):
    with pytest.raises(Contradiction):
        suggest(board, ENGLISH)


def test_an_evaluation_is_the_sum_of_games_played_one_by_one():
    words = Random(0).sample(bundled_answers("en", 4), 80)
    guesses = bundled_everyday("en", 4)[:60]
    theme, secrets = Theme("own", "en", tuple(words)), [*words[:40], *guesses[:20]]
    result = evaluate(theme, guesses=guesses, secrets=[*secrets, "zzzz"])

    def commonest(board):
        fitting = board.fitting(words) or board.fitting(guesses)
        untried = [letter for letter in theme.alphabet if letter not in board.tried]
        return max(untried, key=lambda letter: sum(letter in word for word in fitting))

    @cache
    def advised(board):
        return suggest(board, theme, guesses=guesses).guess

    for score, choose in ((result.overall.solver, advised), (result.overall.baseline, commonest)):
        ends = Counter(misses_in_game(secret, choose) for secret in secrets)
        assert (score.histogram, score.lost, score.games) == (ends, ends[6], 60)
        assert score.total == sum(ends.elements())
    assert result.unknown == 1


def test_the_solver_loses_fewer_short_words_than_the_baseline():
    result = evaluate(bundled_theme("dictionary", "bg").of_length(4), guesses=()).overall
    assert result.solver.games == result.baseline.games == len(bundled_answers("bg", 4))
    assert result.solver.lost < result.baseline.lost


def test_without_a_limit_no_game_is_lost():
    theme = own("bat cat eat fat hat mat oat pat rat")
    limited, unlimited = (evaluate(theme, tries=tries).overall.solver for tries in (6, 0))
    assert (limited.lost, limited.total) == (3, 33)
    assert (unlimited.lost, unlimited.total) == (0, 36)


def test_unknown_secrets_alone_are_refused():
    with pytest.raises(BadInput, match="no-known-secrets"):
        evaluate(ENGLISH, secrets=["zzzz"])
