"""From a game that was played elsewhere, typed or pasted, to its review."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from wordwit.advice.puzzle import Puzzle
from wordwit.errors import BadInput, clash
from wordwit.games.mode import Mode
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.rows import Colours
from wordwit.play.advising import advised
from wordwit.play.pasting import Ask, completed_rows, refuse, take_paste
from wordwit.play.word_choice import WordChoice

if TYPE_CHECKING:
    from wordwit.advice.review import Review


@dataclass(frozen=True)
class Played:
    """`shown` are the marks that the player saw, if they are known."""

    puzzle: Puzzle
    guesses: Sequence[str]
    secret: str | None
    shown: Sequence[str] = ()

    @classmethod
    def typed(
        cls, puzzle: Puzzle, guesses: Sequence[str], secret: str | None, shown: Sequence[str] = ()
    ) -> Self:
        words = puzzle.dictionary
        guesses = [checked(guess, words) for guess in guesses]
        return cls(puzzle, guesses, secret and checked(secret, words), shown)

    def review(self) -> Review:
        from wordwit.advice.review import review

        return review(self.puzzle, self.guesses, self.secret, self.shown)


def played_game(
    words: WordChoice,
    mode: Mode,
    guesses: Sequence[str] = (),
    secret: str | None = None,
    paste: str | None = None,
    colours: Colours = "standard",
    ask: Ask = refuse,
    advise: Callable[[Puzzle], Puzzle] = advised,
) -> Played:
    """The guesses or the grid tell the length. The secret is by default the last guess."""
    if mode.twist:
        raise clash("review", mode.twist)
    if paste is None:
        if not guesses:
            raise BadInput("no-guesses")
        dictionary = words.dictionary(words.length_of(guesses[0]))
        return Played.typed(advise(Puzzle(dictionary, mode)), guesses, secret)
    puzzle, pasted = take_paste(paste, words, mode, colours, guesses)
    if puzzle.mode.twist:
        raise clash("review", puzzle.mode.twist)
    dictionary = puzzle.dictionary
    rows = completed_rows(pasted.with_secret(secret), pasted.marks, dictionary, ask)
    if not (secret or rows[-1].won):
        secret = ask(BadInput("bad-paste:no-secret"), dictionary)
    return Played.typed(advise(puzzle), [row.guess for row in rows], secret, pasted.marks)
