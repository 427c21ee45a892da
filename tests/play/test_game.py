"""What is particular to each level. test_conformance.py plays every game in every mode."""

import pytest

from wordwit.advice.puzzle import Puzzle
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.play.tiles.game import new_game

ENGLISH = load_dictionary()


def start(secret, dictionary=ENGLISH, **settings):
    return new_game(Puzzle(dictionary, Mode.named(**settings)), [secret], seed=1)


def codes(move):
    return [warning.code for warning in move.notices]


def test_an_invalid_line_costs_no_try():
    game = start("abide", tries=1)
    refused = [game.play(line) for line in ("", "abc", "ab1de", "zzzzz", "абвгд", "zzzzz")]
    assert list(map(codes, refused)) == [
        ["wrong-length"],
        ["wrong-length"],
        ["not-letters"],
        ["not-in-dictionary"],
        ["not-letters"],
        ["not-in-dictionary"],
    ]
    assert game.play("crane").accepted
    assert game.state == "lost"


def test_any_word_and_no_limit():
    game = start("abide", any_word=True, tries=0)
    assert all(game.play("zzzzz").accepted for _ in range(20))
    assert game.state == "playing"


def test_easy_warns_once_and_then_lets_the_player_insist():
    game = start("abide", level="easy")
    game.play("speed")
    assert set(codes(game.play("szzzz"))) == {"not-in-dictionary", "uses-grey", "misses-yellow"}
    assert not game.play("spill").accepted
    assert not game.play("szzzz").accepted
    assert game.play("szzzz").accepted
    assert game.play("abide").notices == ()


def test_hard_never_lets_the_player_insist():
    game = start("abide", level="hard")
    game.play("speed")
    assert not any(game.play("crumb").accepted for _ in range(2))


@pytest.mark.parametrize(("commutative", "marks"), [(True, "GGGGGGGG"), (False, "YGGYGGGG")])
def test_a_rearranged_equation(commutative, marks):
    game = start("10+20=30", load_dictionary("nerdle", words=["10+20=30"]), commutative=commutative)
    assert game.play("20+10=30").reply == marks
    assert game.state == ("won" if commutative else "playing")
