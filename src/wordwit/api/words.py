"""Dictionaries, marks and boards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, get_args

from wordwit.api.boundary import Columns, columns, public, several
from wordwit.errors import BadInput, require_choice
from wordwit.games import loading
from wordwit.games.loading import WordList
from wordwit.games.tiles import scoring as tiles
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.rows import on_boards
from wordwit.games.tiles.scoring import Row, Scoring
from wordwit.present.html import boards_html
from wordwit.words.alphabets import normalize

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# The marks of a longer word do not fit in 32 bits.
LONGEST_REPLY = 20


@public
def load_dictionary(
    game: str = "wordle",
    *,
    lang: str = "en",
    length: int | None = None,
    words: WordList | None = None,
    answers: WordList | None = None,
    guesses: WordList | None = None,
    column: Columns = (),
) -> Dictionary:
    """A bundled dictionary, or one from your own lists. A list is a path, or the words."""
    return loading.load_dictionary(
        game,
        lang,
        length,
        words=words,
        answers=answers,
        guesses=guesses,
        columns=columns(column, words, answers, guesses),
    )


@public
def score(guess: str, secret: str, scoring: Scoring = "standard") -> str:
    """The marks that a guess gets: G for green, Y for yellow and B for grey."""
    guess, secret = _alike([guess, secret], scoring)
    return tiles.score(guess, secret, scoring)


@public
def split(guess: str, words: Iterable[str], scoring: Scoring = "standard") -> dict[str, list[str]]:
    """The words, grouped by the marks that the guess would get if each were the secret."""
    guess, *secrets = _alike([guess, *several(words)], scoring)
    return tiles.split(guess, secrets, scoring)


@public
def reply_table(
    guesses: Iterable[str], secrets: Iterable[str], scoring: Scoring = "standard"
) -> NDArray[np.unsignedinteger]:
    """The marks as numbers, at `[guess, secret]`. B, Y and G are the digits 0, 1 and 2 in base 3.

    The first tile is the lowest digit, so a win is `3**length - 1`.
    """
    import numpy as np

    from wordwit.advice.replies import Lexicon

    played = several(guesses)
    words = _alike([*played, *several(secrets)], scoring)
    if not words or not words[0]:
        return np.zeros((len(played), len(words) - len(played)), np.uint8)
    if len(words[0]) > LONGEST_REPLY:
        raise BadInput("wrong-length:table", most=LONGEST_REPLY, found=len(words[0]))
    lexicon, numbers = Lexicon(words, scoring == "simple"), np.arange(len(words), dtype=np.int32)
    return lexicon.table(numbers[len(played) :], numbers[: len(played)]).T


def _alike(texts: list[str], scoring: Scoring) -> list[str]:
    """The words, which must all be as long as the last."""
    require_choice("scoring", scoring, get_args(Scoring))
    words = list(map(normalize, texts))
    for word in words:
        if len(word) != len(words[-1]):
            raise BadInput("wrong-length", length=len(words[-1]), found=len(word))
    return words


class Board(tuple[Row, ...]):
    """Rows, each a pair of a guess and its marks. A notebook shows them as tiles."""

    def __new__(cls, rows: Iterable[tuple[str, str]] = ()) -> Board:
        return super().__new__(cls, (Row(*row) for row in rows))

    def __repr__(self) -> str:
        return f"Board({[tuple(row) for row in self]})"

    def _repr_html_(self) -> str:
        return boards_html(on_boards(self, self[0].marks.count("/") + 1 if self else 1))
