"""One suite for every way of playing, then what is particular to each level."""

from itertools import product
from random import Random

import pytest

from wordwit.errors import BadInput
from wordwit.games.dictionaries import load_dictionary
from wordwit.games.pasted import read_pasted
from wordwit.games.tiles import agreeing
from wordwit.present.share import share_grid
from wordwit.session.game import Game, new_game
from wordwit.session.settings import LEVELS, Settings

ENGLISH = load_dictionary()
MODES = [
    *({"level": level} for level in LEVELS),
    {"variant": "absurd"},
    {"variant": "absurd", "level": "ultra"},
    {"variant": "fib"},
    {"boards": 4},
]


def start(secret, dictionary=ENGLISH, **settings):
    return new_game(dictionary, Settings(**settings), [secret], seed=1)


def codes(move):
    return [warning.code for warning in move.warnings]


@pytest.mark.parametrize(
    ("mode", "scoring", "words"),
    list(product(MODES, ["standard", "simple"], [("wordle", "ru", 4), ("nerdle", "en", 6)])),
    ids=str,
)
def test_every_mode_plays_to_an_end_and_can_be_rebuilt(mode, scoring, words):
    dictionary, settings = load_dictionary(*words), Settings(scoring=scoring, **mode)
    game, dice = new_game(dictionary, settings, seed=7), Random(7)
    while game.state == "playing":
        assert game.view().secrets == ()
        assert not game.play("?").accepted
        rows = next(board for board in game.view().boards if not (board and board[-1].won))
        guess = dice.choice(agreeing(dictionary.answers, rows, scoring) or dictionary.answers)
        twin = Game(dictionary, settings, game.secrets, game.seed, game.rows)
        move = game.play(guess.upper())
        assert move.accepted
        assert twin.play(guess) == move
    view = game.view()
    assert len(view.secrets) == settings.boards
    assert view.state == "won" or len(view.rows) == settings.limit
    for emoji in (True, False):
        grid = share_grid(view, emoji=emoji)
        pasted = read_pasted(grid, boards=settings.boards)
        assert [row.split("/")[0] for row in pasted.marks[: len(view.boards[0])]] == [
            row.marks for row in view.boards[0]
        ]
        assert pasted.hard == (settings.rule != "any")
        assert not any(row.guess in grid for row in view.rows)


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
    assert game.play("abide").warnings == ()


def test_hard_never_lets_the_player_insist():
    game = start("abide", level="hard")
    game.play("speed")
    assert not any(game.play("crumb").accepted for _ in range(2))


@pytest.mark.parametrize(("commutative", "marks"), [(True, "GGGGGGGG"), (False, "YGGYGGGG")])
def test_a_rearranged_equation(commutative, marks):
    game = start("10+20=30", load_dictionary("nerdle", words=["10+20=30"]), commutative=commutative)
    assert game.play("20+10=30").marks == marks
    assert game.state == ("won" if commutative else "playing")


@pytest.mark.parametrize(
    ("settings", "tries"),
    [({}, 6), ({"level": "expert"}, 8), ({"variant": "fib"}, 9), ({"boards": 8}, 13)],
)
def test_usual_tries(settings, tries):
    assert Settings(**settings).limit == tries


@pytest.mark.parametrize(
    "settings",
    [
        {"boards": 2, "level": "hard"},
        {"boards": 2, "variant": "fib"},
        {"variant": "fib", "level": "easy"},
        {"variant": "absurd", "level": "expert"},
    ],
)
def test_senseless_combinations_are_refused_by_name(settings):
    with pytest.raises(BadInput) as caught:
        Settings(**settings)
    assert set(caught.value.details.values()) == {
        f"--{name} {value}" for name, value in settings.items()
    }
