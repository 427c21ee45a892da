import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordwit.errors import BadInput
from wordwit.games.hangman.rules import HangmanBoard, board_of, evil_group, mask
from wordwit.games.hangman.typed import read_board
from wordwit.words.languages import LANGUAGES

EN, RU = LANGUAGES["en"].alphabet, LANGUAGES["ru"].alphabet


@pytest.mark.parametrize(
    ("word", "letters", "shown"),
    [
        ("banana", "a", "_a_a_a"),
        ("режиссёр", "е", "_е____ё_"),
        ("йод", "и", "___"),
        ("ice-cream van", "", "___-_____ ___"),
    ],
)
def test_a_letter_opens_in_all_its_places(word, letters, shown):
    assert mask(word, letters) == shown


def test_a_blank_hides_neither_a_tried_letter_nor_a_hyphen():
    words = ["cat", "caa", "bat", "ca-", "c t", "cats", "car"]
    assert HangmanBoard("_a_", misses="b").fitting(words) == ["cat", "car"]


@given(st.lists(st.text("abеё-", min_size=3, max_size=3), min_size=1), st.text("abеz", max_size=3))
def test_the_words_that_fit_are_those_that_would_give_the_same_board(words, letters):
    board = board_of(words[0], letters)
    assert board.fitting(words) == [word for word in words if board_of(word, letters) == board]


@pytest.mark.parametrize(
    ("words", "kept"),
    [
        (["bat", "cat", "dog"], ["bat", "cat"]),
        (["bat", "dog"], ["dog"]),
        (["aha", "bat"], ["bat"]),
    ],
)
def test_the_evil_host_keeps_the_largest_group_and_then_opens_the_least(words, kept):
    assert evil_group(words, "a") == kept


@pytest.mark.parametrize(
    "text", ["_a__a_", ".A..A.", "?a??a?", "*a**a*", " _ a _ _ a _ ", "_a.?A*"]
)
def test_patterns_as_people_write_them(text):
    assert read_board(text, "X, y z x", None, EN) == HangmanBoard("_a__a_", "xyz")


def test_a_pattern_is_spelled_as_the_lists_are():
    assert read_board("_Ё_o_", "", None, RU) == HangmanBoard("_е_о_")  # the o was Latin


def test_a_phrase_can_be_copied_from_the_game():
    assert read_board("_ c _   _ - _", "", None, EN).pattern == "_c_ _-_"


@pytest.mark.parametrize("text", ["_ ___ _a_", "_ / _ _ _ / _ a _", "?  ???  ?a?", "_/___/_a_"])
def test_a_phrase_as_people_write_it(text):
    assert read_board(text, "", None, EN).pattern == "_ ___ _a_"


@pytest.mark.parametrize(
    ("text", "misses", "length", "key"),
    [
        ("", "", None, "bad-pattern:missing"),
        ("", "", -1, "bad-length"),
        ("_a1", "", None, "bad-pattern"),
        ("c-t", "", None, "bad-pattern"),
        ("_a_", "", 4, "bad-pattern:length"),
        ("_я_", "", None, "bad-pattern:alphabet"),
        ("_a_", "я", None, "bad-pattern:alphabet"),
        ("_a_", "x1", None, "bad-misses"),
    ],
)
def test_a_bad_board_names_its_fault(text, misses, length, key):
    with pytest.raises(BadInput) as caught:
        read_board(text, misses, length, EN)
    assert caught.value.key == key


@given(st.text("_.?*aB -'ё\u0301\x1b]^\\"), st.text("xY, ;1", max_size=3))
def test_any_text_is_a_board_that_reads_back_or_is_refused(text, misses):
    try:
        board = read_board(text, misses, None, EN)
    except BadInput:
        return
    assert read_board(" ".join(board.pattern), board.misses, None, EN) == board
