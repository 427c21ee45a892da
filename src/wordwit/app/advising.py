"""Advice on a game that is played elsewhere."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, get_args

from wordwit.advice.results import RANKED, Suggestion
from wordwit.app.assistant import Assistant
from wordwit.app.pasting import Ask, completed_rows, refuse, take_paste
from wordwit.app.solving import Solve
from wordwit.errors import Notice, Setting, require_choice, tell
from wordwit.games.hangman.rules import TRIES, HangmanBoard
from wordwit.games.hangman.typed import read_board
from wordwit.games.tiles.known import pattern_length, read_known
from wordwit.games.tiles.rows import Colours
from wordwit.play.setup import local
from wordwit.words.themes import DICTIONARY, Theme

if TYPE_CHECKING:
    from wordwit.advice.hangman import LetterSuggestion


@dataclass(frozen=True, kw_only=True)
class Advise(Solve):
    """All that the player knows of their game."""

    rows: tuple[str, ...] = ()  # each `guess:colours`; beside a paste, its guesses
    paste: str | None = local(None)  # a shared result
    colours: Colours = "standard"
    pattern: str = ""
    present: str = ""
    absent: str = ""
    refused: tuple[str, ...] = ()  # the words that their game rejects
    top: int = RANKED
    guess: str | None = None  # one of the player's own, to value beside the best
    # In Hangman:
    misses: str = ""
    theme: str | Path | Theme = DICTIONARY


class LetterAdvice(NamedTuple):
    board: HangmanBoard  # as it was understood
    suggestion: LetterSuggestion


def advise(request: Advise) -> Suggestion:
    """Raises Contradiction if no word fits."""
    return assist(request).advice(request.guess)


def assist(request: Advise, ask: Ask = refuse) -> Assistant:
    """`ask` gets the guesses that a paste lacks."""
    request.refuse("misses", "theme", beside=Setting("game", request.game))
    require_choice("colours", request.colours, get_args(Colours))
    if request.paste is None:
        assistant = _assistant(request)
        assistant.add(*request.rows)
        return assistant
    shown, pasted = take_paste(request, request.paste, request.colours, request.rows)
    if shown.mode.rule != request.mode.rule:
        tell(Notice("pasted-hard"))
    assistant = _assistant(shown)
    assistant.add(*completed_rows(pasted.guesses, pasted.marks, assistant.puzzle.dictionary, ask))
    return assistant


def _assistant(request: Advise) -> Assistant:
    puzzle = request.puzzle(pattern_length(request.pattern))
    known = read_known(puzzle.dictionary, request.pattern, request.present, request.absent)
    plan = request.plan(puzzle.dictionary, request.top)
    return Assistant(puzzle, plan, known=known, refused=request.refused, colours=request.colours)


def advise_letter(request: Advise) -> LetterAdvice:
    from wordwit.advice.hangman import suggest

    request.refuse_in_hangman("rows", "colours", "present", "refused", "top", "guess")
    theme = request.theme if isinstance(request.theme, Theme) else request.load_theme(request.theme)
    misses = request.misses + request.absent
    board = read_board(request.pattern, misses, request.length, theme.alphabet)
    tries, others = hangman_tries(request), hangman_guesses(request)
    return LetterAdvice(board, suggest(board, theme, tries=tries, guesses=others))


def hangman_tries(request: Solve) -> int:
    return TRIES if request.tries is None else request.tries


def hangman_guesses(request: Solve) -> tuple[str, ...] | None:
    """The words that the solver knows beside the answers. None stands for the bundled ones."""
    if request.words:
        return ()
    return request.plain_words(request.guesses).words if request.guesses else None
