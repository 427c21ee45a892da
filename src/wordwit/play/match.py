"""A game and its place among the saved games: all that a front end needs to play it.

`dealing` begins a match or finds one. Each family of games fills in the abstract methods.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from wordwit.errors import BadInput, Notice
from wordwit.play.daily import date_in
from wordwit.play.game import Move, Playable
from wordwit.play.saves import Saved, Saves
from wordwit.play.saves.record import Lists, Notes
from wordwit.play.setup import Setup, WordChoice, comma_separated, local
from wordwit.words.themes import Theme

Game = TypeVar("Game", bound=Playable)


@dataclass(frozen=True, kw_only=True)
class Deal(Setup):
    """The game that a player asks for."""

    theme: str | Path | Theme | None = None  # in Hangman; by default the dictionary
    evil: bool = False
    secret: str | None = None  # as typed, with commas between boards; the game is then practice
    seed: int | None = None
    daily: str | None = None  # a date, as typed
    challenge: str | None = None
    # Whether to go on with an unfinished game like this one, or with the latest that fits `given`.
    resume: bool = False
    latest: bool = local(False)
    # The secrets dealt so far from this seed. They are all the history that a seed may depend on.
    dealt: tuple[str, ...] = local(())

    @property
    def secrets(self) -> list[str]:
        """One for each board of a tile game."""
        return [] if self.secret is None else comma_separated(self.secret) or [self.secret]


@dataclass
class Match(ABC, Generic[Game]):
    """Without `saves`, nothing is kept."""

    saves: Saves | None
    request: Deal
    game: Game
    saved: Saved
    # Why it is not quite the game that was asked for.
    remarks: list[Notice] = field(default_factory=list)
    # While a match is held in memory, a move that cannot be saved just waits for the next.
    held: bool = True

    @classmethod
    def begin(cls, saves: Saves | None, request: Deal, game: Game, **place: Any) -> Self:
        """`place` has the fields of a saved game that the game itself does not know."""
        return cls(saves, request, game, replace(cls.record(game), **place))

    @classmethod
    def resume(cls, saves: Saves, request: Deal, saved: Saved) -> Self:
        if not cls.is_sound(saved):
            saves.shelve(saved)
        return cls(saves, request, cls.restore(saves, saved, request), saved)

    @property
    def day(self) -> str:
        """The date of a daily puzzle, and otherwise nothing."""
        return date_in(self.saved.daily)

    @property
    def in_lesson(self) -> bool:
        return "lesson" in self.saved.notes

    def play(
        self,
        text: str,
        insist: bool = False,
        turn: int | None = None,
        word: bool = False,
        today: date | None = None,
    ) -> Move:
        """Play a line, and save it. With `turn`, the moves seen so far, a retry counts once.

        `today` is the player's date, if it may not be this computer's.
        """
        moves = self.game.moves
        if turn is not None and turn != len(moves):
            guess = self.game.clean(text)
            if turn < len(moves) and moves[turn][0] == guess:
                return Move(*moves[turn])
            return Move(guess, None, (Notice("moved-on"),))
        self.require_playing()
        move = (self.game.play_word if word else self.game.play)(text, insist)
        if self.day and self.game.state == "won":
            won_on = Notes(won_on=(today or date.today()).isoformat())
            self.saved = replace(self.saved, notes=self.saved.notes | won_on)
        if move.accepted:
            self.save()
        return move

    def give_up(self) -> None:
        self.game.give_up()
        self.save()

    def note(self, notes: Notes) -> None:
        self.saved = replace(self.saved, notes=self.saved.notes | notes)
        if self.saves and not self.saves.note(self.saved.id, notes):
            self.save()

    def save(self) -> None:
        now = self.record(self.game)
        self.saved = replace(self.saved, setup=now.setup, moves=now.moves, state=now.state)
        if self.saves is None:
            return
        try:
            self.saved = self.saves.save(self.saved, self.own_lists() if self.saved.lists else ())
        except BadInput as error:
            if not self.held:
                raise
            self.saves.report(error)

    def require_playing(self) -> None:
        if self.game.state != "playing":
            raise BadInput("game-over")

    @abstractmethod
    def hint(self) -> Any:
        """The solver's move. It is shown only what the player sees."""

    @abstractmethod
    def again(self) -> Self:
        """A game like this one, with a secret of its own."""

    @property
    @abstractmethod
    def challenge(self) -> str | None:
        """The code that gives a friend this puzzle. None on a user's lists, which they lack."""

    @abstractmethod
    def own_lists(self) -> Lists:
        """The user's own words, to be kept beside the game."""

    @staticmethod
    @abstractmethod
    def check(saves: Saves | None, request: Deal) -> None:
        """Refuses the options that this family of games has no use for."""

    @classmethod
    @abstractmethod
    def new_game(cls, saves: Saves | None, request: Deal) -> Game: ...

    @classmethod
    @abstractmethod
    def daily_game(cls, request: Deal, day: date) -> tuple[Game, str]:
        """The game, and the name that tells its puzzle from every other."""

    @staticmethod
    @abstractmethod
    def kind(request: Deal) -> str:
        """The kind of the game that this would deal. Stored games depend on it."""

    @staticmethod
    @abstractmethod
    def settings_asked(request: Deal) -> dict[str, Any]:
        """What the request says, named as in `Saved.settings`."""

    @staticmethod
    @abstractmethod
    def record(game: Game) -> Saved: ...

    @classmethod
    @abstractmethod
    def restore(cls, saves: Saves, saved: Saved, at_hand: WordChoice) -> Game:
        """The replies are the stored ones. `at_hand` spares reading a list that is loaded."""

    @classmethod
    @abstractmethod
    def is_sound(cls, saved: Saved) -> bool:
        """Whether a record is a game that could have been played."""
