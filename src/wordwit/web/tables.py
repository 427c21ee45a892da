"""What the routes need of a game, whichever game it is."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Protocol

from wordwit.games.guesses import clean
from wordwit.games.tiles import Scoring
from wordwit.games.variants import Variant
from wordwit.present.keyboards import LAYOUTS, keyboard_for
from wordwit.present.records import Record
from wordwit.present.stats import level_name
from wordwit.session.daily import date_in
from wordwit.session.saves import Saved, Slot
from wordwit.session.settings import Level
from wordwit.words.alphabets import shout

Lang = Literal["en", "ru", "bg"]
AnyGame = Literal["wordle", "nerdle", "hangman"]

# Characters that people type for another: the rules say which, and the page is told.
_STAND_INS = "ёѐѝς×xх÷−–—"


@dataclass(frozen=True)
class NewGame:
    game: AnyGame = "wordle"
    lang: Lang = "en"
    length: int | None = None
    level: Level = "normal"
    variant: Variant | None = None
    boards: int = 1
    scoring: Scoring = "standard"
    tries: int | None = None
    any_word: bool = False
    commutative: bool = True
    theme: str = "animals"
    evil: bool = False
    daily: str | None = None
    challenge: str | None = None
    resume: bool = False


class Table(Protocol):
    """A game and its place in the saved games."""

    slot: Slot

    def play(self, guess: str, insist: bool) -> Record:
        """What came of the move, with `accepted` and `messages` among the keys."""
        ...

    def give_up(self) -> None: ...

    def hint(self) -> Record: ...

    def record(self) -> Record:
        """All that the page may know. It is made from the game's view, which hides the secret."""
        ...


def summary(saved: Saved) -> Record:
    return {
        "id": saved.id,
        "game": saved.game,
        "lang": saved.lang,
        "length": saved.length,
        "level": saved.level,
        "level_title": level_name(saved.level),
        "state": saved.state,
        "turns": len(saved.moves),
        "daily": date_in(saved.daily) or None,
        "counted": saved.counted,
    }


@lru_cache
def keys_record(alphabet: str, game: str) -> Record:
    """`keys` maps each character that can be typed to the letter that it stands for."""
    layouts = {name: rows for name, rows in LAYOUTS.items() if {*"".join(rows)} == {*alphabet}}
    rules: Literal["wordle", "nerdle"] = "nerdle" if game == "nerdle" else "wordle"
    meanings = {char: clean(char, rules) for char in alphabet + shout(alphabet) + _STAND_INS}
    return {
        "keyboards": layouts or {"own": keyboard_for(alphabet)},
        "keys": {char: letter for char, letter in meanings.items() if letter in {*alphabet}},
    }
