from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordwit.advice.puzzle import Puzzle
from wordwit.errors import BadInput
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import LEVELS, Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.play.challenge import challenge_game, hangman_code, tile_code
from wordwit.play.codes import DIGITS, _written
from wordwit.play.hangman.game import Game as Hangman
from wordwit.play.tiles.game import new_game
from wordwit.words.themes import bundled_theme

CODE = "BBB7-Y38M-X6PW"
WAYS = [
    *({"level": level} for level in LEVELS),
    *({"boards": boards} for boards in (2, 4, 8)),
    {"variant": "fib"},
    {"variant": "absurd", "level": "hard"},
]


@pytest.mark.parametrize(
    ("code", "secrets", "way"),
    [
        (CODE, ("crumb",), Mode.named()),
        ("54FZ-Q3HG-3Y6M-73TK", ("ябълка",), Mode.named(level="expert", tries=10)),
        ("X3JJ-FWNA-QDSG-KDQ6", ("4*7=28", "9+3=12"), Mode.named(boards=2, commutative=False)),
    ],
)
def test_released_codes_keep_their_meaning(code, secrets, way):
    game = challenge_game(code)
    assert (game.secrets, game.mode, tile_code(game)) == (secrets, way, code)


@given(
    st.sampled_from([("wordle", "en", 4), ("wordle", "ru", 11), ("nerdle", "en", 6)]),
    st.sampled_from(WAYS),
    st.sampled_from(["standard", "simple"]),
    st.none() | st.integers(0, 5000),
    st.integers(-(2**64), 2**64),
)
def test_a_friend_gets_the_same_replies(puzzle, way, scoring, tries, seed):
    dictionary = load_dictionary(*puzzle)
    mine = new_game(Puzzle(dictionary, Mode.named(scoring=scoring, tries=tries, **way)), seed=seed)
    theirs = challenge_game(tile_code(mine))
    assert (theirs.secrets, theirs.mode.limit) == (mine.secrets, mine.mode.limit)
    for guess in dictionary.answers[::70][:3]:
        if mine.state == "playing":
            assert theirs.play(guess) == mine.play(guess)


@pytest.mark.parametrize(
    "typed",
    [
        "bbb7y38mx6pw",
        " BBB7 Y38M X6PW\n",
        "ВВВ7–У38М–Х6РW",
        f"wordwit play --challenge {CODE}",
        f"http://127.0.0.1:8765/#/play/{CODE}",
    ],
)
def test_a_code_is_read_however_it_was_copied(typed):
    assert challenge_game(typed).secrets == ("crumb",)


def test_every_single_slip_is_noticed():
    code = CODE.replace("-", "")
    slips = {code[:at] + other + code[at + 1 :] for at in range(12) for other in ["", *DIGITS]}
    for slip in slips - {code}:
        with pytest.raises(BadInput, match="bad-challenge"):
            challenge_game(slip)


@given(st.text() | st.text(DIGITS))
def test_any_other_text_is_refused(text):
    with pytest.raises(BadInput, match="bad-challenge"):
        challenge_game(text)


@settings(max_examples=25)
@given(st.integers(0, 2**200), st.sampled_from([0, 1]))
def test_a_made_up_code_is_refused_or_can_be_played(number, version):
    game = None
    with suppress(BadInput):
        game = challenge_game(_written(number * 4 + version))
    if game:
        assert game.state == "playing"
        assert not game.play("?").accepted


def test_a_code_from_a_later_version_says_so():
    with pytest.raises(BadInput, match="newer"):
        challenge_game(_written(2))


def test_an_own_list_has_no_codes():
    assert tile_code(new_game(Puzzle(Dictionary.of(["crumb"])))) is None


@pytest.mark.parametrize(
    ("lang", "theme", "secret", "evil"),
    [
        ("en", "food", "ice-cream cake", False),
        ("ru", "dictionary", "ёжик", False),
        ("bg", "animals", "котка", True),
    ],
)
def test_a_code_carries_a_game_of_hangman(lang, theme, secret, evil):
    mine = Hangman(bundled_theme(theme, lang), secret, evil=evil)
    theirs = challenge_game(hangman_code(mine))
    assert (theirs.secret, theirs.view()) == (secret, mine.view())
