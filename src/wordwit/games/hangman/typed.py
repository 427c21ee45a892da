"""Reading a board of Hangman that was played elsewhere."""

import re

from wordwit.errors import BadInput
from wordwit.games.hangman.rules import BLANK, HangmanBoard
from wordwit.words.alphabets import fold, is_letter, mend_lookalikes, normalize
from wordwit.words.languages import language_with

LONGEST = 200

_BLANKS = str.maketrans(dict.fromkeys(".?*", BLANK))
# The game puts a space after each letter, and so three between the words of a phrase.
_GAP = re.compile(r"\s{3,}|/")
_SEPARATORS = re.compile(r"[\s,;]+")


def read_board(text: str, misses: str, length: int | None, alphabet: str) -> HangmanBoard:
    """Without a pattern, `length` gives an empty board."""
    if length is not None and not 0 < length <= LONGEST:
        raise BadInput("bad-length", length=length, least=1, most=LONGEST)
    pattern = fold(_read_pattern(text, alphabet), alphabet) or BLANK * (length or 0)
    if not pattern:
        raise BadInput("bad-pattern:missing")
    if length not in (None, len(pattern)):
        raise BadInput("bad-pattern:length", text=text, found=len(pattern), length=length)
    board = HangmanBoard(pattern, _read_misses(misses, alphabet))
    # Of any other alphabet we know only the letters that a user's list happens to have.
    if language_with(alphabet):
        for letter in board.tried:
            if letter not in alphabet:
                raise BadInput("bad-pattern:alphabet", char=letter)
    return board


def _read_pattern(text: str, alphabet: str) -> str:
    typed = normalize(text, alphabet).translate(_BLANKS)
    pattern = mend_lookalikes(" ".join(word for text in _GAP.split(typed) for word in _words(text)))
    # With no blank beside them, hyphens were surely meant as blanks.
    shown = f"{BLANK} -'" if BLANK in pattern else " "
    for char in pattern:
        if not (is_letter(char) or char in shown):
            raise BadInput("bad-pattern", text=text, char=char)
    return pattern


def _words(text: str) -> list[str]:
    """Spaces part the words of `___ _a_`, but only the letters of `_ a _`."""
    pieces = text.split()
    return ["".join(pieces)] if max(map(len, pieces), default=0) == 1 else pieces


def _read_misses(text: str, alphabet: str) -> str:
    letters = _SEPARATORS.sub("", fold(normalize(text, alphabet), alphabet))
    for char in letters:
        if not is_letter(char):
            raise BadInput("bad-misses", char=char)
    return "".join(dict.fromkeys(letters))
