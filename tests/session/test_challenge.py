from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordwit.errors import BadInput
from wordwit.games.dictionaries import bundled_dictionary
from wordwit.session.challenge import DIGITS, _written, challenge_code, challenge_game
from wordwit.session.game import new_game
from wordwit.session.settings import LEVELS, Settings
from wordwit.words.dictionary import Dictionary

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
        (CODE, ("crumb",), Settings()),
        ("54FZ-Q3HG-3Y6M-73TK", ("ябълка",), Settings("expert", tries=10)),
        ("X3JJ-FWNA-QDSG-KDQ6", ("4*7=28", "9+3=12"), Settings(boards=2, commutative=False)),
    ],
)
def test_released_codes_keep_their_meaning(code, secrets, way):
    game = challenge_game(code)
    assert (game.secrets, game.settings, challenge_code(game)) == (secrets, way, code)


@given(
    st.sampled_from([("wordle", "en", 4), ("wordle", "ru", 11), ("nerdle", "en", 6)]),
    st.sampled_from(WAYS),
    st.sampled_from(["standard", "simple"]),
    st.none() | st.integers(0, 5000),
    st.integers(-(2**64), 2**64),
)
def test_a_friend_gets_the_same_replies(puzzle, way, scoring, tries, seed):
    dictionary = bundled_dictionary(*puzzle)
    mine = new_game(dictionary, Settings(scoring=scoring, tries=tries, **way), seed=seed)
    theirs = challenge_game(challenge_code(mine))
    assert (theirs.secrets, theirs.settings.limit) == (mine.secrets, mine.settings.limit)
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
@given(st.integers(0, 2**200))
def test_a_made_up_code_is_refused_or_can_be_played(number):
    game = None
    with suppress(BadInput):
        game = challenge_game(_written(number * 4))
    if game:
        assert game.play(game.dictionary.answers[0]).accepted


def test_a_code_from_a_later_version_says_so():
    with pytest.raises(BadInput, match="newer"):
        challenge_game(_written(1))


def test_an_own_list_has_no_codes():
    assert challenge_code(new_game(Dictionary.of(["crumb"]), Settings())) is None
