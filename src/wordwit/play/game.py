"""What a game in progress is, whichever game it is."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Literal, Protocol

from wordwit.errors import Notice

State = Literal["playing", "won", "lost"]


@dataclass(frozen=True)
class Move:
    """What came of one line. `reply` is None if it was not played, and `notices` then say why."""

    guess: str
    reply: str | None
    notices: tuple[Notice, ...] = ()
    # The easy level only warns: the same guess again will be played.
    may_insist: bool = False

    @property
    def accepted(self) -> bool:
        return self.reply is not None

    @property
    def codes(self) -> list[str]:
        """The public code of each kind of notice, once."""
        return list(dict.fromkeys(notice.code for notice in self.notices))


class Playable(Protocol):
    @property
    def state(self) -> State: ...

    @property
    def moves(self) -> Sequence[tuple[str, str]]:
        """Each guess with its reply."""

    def clean(self, text: str) -> str: ...

    def play(self, text: str, insist: bool = False) -> Move: ...

    def play_word(self, text: str, insist: bool = False) -> Move:
        """A guess at the whole secret."""

    def give_up(self) -> None: ...


def new_seed() -> int:
    return SystemRandom().getrandbits(48)


def fair_choice(dice: Random, words: Sequence[str], retired: Set[str]) -> str:
    """A second throw replaces a retired word, so every other seed keeps its own."""
    word = dice.choice(words)
    if word in retired:
        return dice.choice([each for each in words if each not in retired] or words)
    return word
