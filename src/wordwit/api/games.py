"""Games to play from a program."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from wordwit.advice.puzzle import Vocabulary
from wordwit.api.boundary import Columns, columns, public, several, warn
from wordwit.api.words import Board
from wordwit.app.playing import Deal, Guess, deal, hint, move
from wordwit.app.reviewing import review_match
from wordwit.errors import BadInput, Setting, clash
from wordwit.games.hangman.rules import HangmanBoard, HangmanRules
from wordwit.games.mode import Level, Lies, Variant
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import Scoring
from wordwit.play.game import State
from wordwit.play.hangman.match import HangmanMatch
from wordwit.play.match import Match
from wordwit.play.saves import Saves
from wordwit.play.tiles.match import TileMatch
from wordwit.present import hangman
from wordwit.present.gallows import gallows
from wordwit.present.game_records import share_text
from wordwit.words.themes import DICTIONARY, THEMES

if TYPE_CHECKING:
    from wordwit.advice.hangman import LetterSuggestion
    from wordwit.advice.results import Suggestion
    from wordwit.advice.review import Review

Played = TypeVar("Played", bound=Match[Any])


class _AnyGame(Generic[Played]):
    _match: Played

    def _deal(self, family: type[Played], save: bool, request: Deal) -> None:
        request = replace(request, resume=True, given=request.changed - {"game"})
        match = deal(Saves(warn) if save else None, request)
        if not isinstance(match, family):
            raise clash(f"{type(self).__name__}()", Setting("challenge", request.challenge))
        self._match = match

    def _play(self, guess: Guess) -> str:
        made = move(self._match, guess)
        if made.reply is None:
            raise BadInput(made.notices[0].key, **made.notices[0].details)
        return made.reply

    @property
    def state(self) -> State:
        return self._match.saved.state

    @property
    def challenge(self) -> str | None:
        """The code that deals this puzzle again. None on your own lists."""
        return self._match.challenge

    @property
    def share(self) -> str | None:
        """The result to show to friends. None until the game is over."""
        return None if self.state == "playing" else share_text(self._match)

    @public
    def give_up(self) -> None:
        self._match.give_up()


class Game(_AnyGame[TileMatch]):
    """A game of Wordle or Nerdle.

    With `save`, it is kept and counted as the terminal's are, and goes on with an unfinished one.
    """

    @public
    def __init__(
        self,
        dictionary: Dictionary | None = None,
        *,
        level: Level = "normal",
        secret: str | Iterable[str] | None = None,
        seed: int | None = None,
        scoring: Scoring | None = None,
        tries: int | None = None,
        boards: int = 1,
        variant: Variant | None = None,
        rule: Rule = "any",
        lies: Lies = 0,
        absurd: bool = False,
        any_word: bool = False,
        commutative: bool | None = None,
        daily: str | None = None,
        challenge: str | None = None,
        save: bool = False,
        vocabulary: Vocabulary | None = None,
        preset: str | None = None,
    ) -> None:
        request = Deal.of(
            dictionary,
            level=level,
            variant=variant,
            rule=rule,
            lies=lies,
            absurd=absurd,
            boards=boards,
            scoring=scoring,
            tries=tries,
            any_word=any_word,
            commutative=commutative,
            vocabulary=vocabulary,
            preset=preset,
            secret=",".join(several(secret)) or None,
            seed=seed,
            daily=daily and str(daily),
            challenge=challenge,
        )
        self._deal(TileMatch, save, request)

    @public
    def guess(self, word: str) -> str:
        """Play a word and return its marks. One that is refused raises BadInput, and is free."""
        return self._play(Guess(word))

    @public
    def hint(self) -> Suggestion:
        advice: Suggestion = hint(self._match)
        return advice

    @public
    def review(self) -> Review:
        return review_match(self._match)

    @property
    def board(self) -> Board:
        return Board(self._match.game.rows)

    @property
    def tries_left(self) -> int | None:
        """None if there is no limit."""
        return self._match.game.view().tries_left

    @property
    def secret(self) -> str | None:
        """None until the game is over. The secrets of several boards are joined by commas."""
        return ",".join(self._match.game.view().secrets) or None

    def __repr__(self) -> str:
        return f"<Game {self.state}: {self.board!r}>"

    def _repr_html_(self) -> str:
        return self.board._repr_html_()


class Hangman(_AnyGame[HangmanMatch]):
    """A game of Hangman. `theme` is a name or a path, and `save` is as for a Game."""

    @public
    def __init__(
        self,
        theme: str | PathLike[str] = DICTIONARY,
        *,
        lang: str = "en",
        length: int | None = None,
        evil: bool = False,
        secret: str | None = None,
        seed: int | None = None,
        daily: str | None = None,
        challenge: str | None = None,
        save: bool = False,
        column: Columns = (),
    ) -> None:
        request = Deal(
            column=theme_columns(column, theme),
            game=HangmanRules.name,
            theme=None if theme == DICTIONARY else theme_source(theme),
            lang=lang,
            length=length,
            evil=evil,
            secret=secret,
            seed=seed,
            daily=daily and str(daily),
            challenge=challenge,
        )
        self._deal(HangmanMatch, save, request)

    @public
    def guess(self, letter: str) -> bool:
        """Whether the word has the letter. One that is refused raises BadInput, and is free."""
        return self._play(Guess(letter)) == "hit"

    @public
    def guess_word(self, word: str) -> bool:
        """Whether this is the secret. A wrong word costs a try."""
        return self._play(Guess(word, word=True)) == "hit"

    @public
    def hint(self) -> LetterSuggestion:
        advice: LetterSuggestion = hint(self._match)
        return advice

    @property
    def board(self) -> HangmanBoard:
        return self._match.game.board

    @property
    def tries_left(self) -> int:
        return self._match.game.view().tries_left

    @property
    def secret(self) -> str | None:
        """None until the game is over."""
        return self._match.game.view().secret

    def __repr__(self) -> str:
        return f"<Hangman {self.state}: {self.board!r}>"

    def _repr_markdown_(self) -> str:
        view = self._match.game.view()
        lines = gallows(view.drawn), view.masked, hangman.tried_line(view.letters)
        return "```text\n" + "\n\n".join(lines) + "\n```"


def theme_columns(column: Columns, theme: str | PathLike[str]) -> tuple[str, ...]:
    return columns(column, theme if isinstance(theme_source(theme), Path) else None)


def theme_source(theme: str | PathLike[str]) -> str | Path:
    return theme if isinstance(theme, str) and theme in (*THEMES, DICTIONARY) else Path(theme)
