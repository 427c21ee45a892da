"""What is kept of a game, whichever game it is."""

import hashlib
import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, TypedDict

from wordwit.play.game import State

Moves = tuple[tuple[str, str], ...]
Lists = Sequence[Sequence[str]]

SHELVED = "shelved"  # the kind of a game that is kept, but cannot be played or shown


def new_id() -> str:
    return os.urandom(12).hex()


def timestamp(moment: datetime | None = None) -> str:
    """In UTC and of one width, so that the order of the texts is the order in time."""
    return (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="microseconds")


class Notes(TypedDict, total=False):
    """How a game was played, beyond its moves."""

    hinted: bool
    won_on: str  # of a daily puzzle: the date where the player was
    skill: int  # once it has been reviewed
    luck: int
    lesson: int  # of a lesson's word: its turn, counted through all rounds
    clue: str  # there only if the lesson allows hints: the teacher's, or else empty


def are_notes(value: Any) -> bool:
    kinds = Notes.__annotations__
    return isinstance(value, dict) and all(
        type(note) is kinds.get(name) and (type(note) is not int or 0 <= note < 2**31)
        for name, note in value.items()
    )


@dataclass(frozen=True)
class Saved:
    game: str
    lang: str
    length: int
    level: str  # or the variant that takes its place in the statistics
    kind: str  # an unfinished game is picked up by whoever asks for the same kind
    setup: dict[str, Any]  # the game's own settings and secrets
    moves: Moves = ()  # each guess with its reply
    state: State = "playing"
    counted: bool = True
    daily: str | None = None  # the name of the daily puzzle, which starts with its date
    lists: str | None = None  # the key of the user's own words, if it is played on them
    id: str = field(default_factory=new_id)
    changed: str = field(default_factory=timestamp)
    notes: Notes = field(default_factory=Notes)

    @property
    def settings(self) -> dict[str, Any]:
        """All that a player may have asked for. `own` is whether it is played on their words."""
        facts = {"game": self.game, "lang": self.lang, "length": self.length}
        return facts | {"evil": self.level == "evil", "own": self.lists is not None} | self.setup

    def continues(self, earlier: "Saved") -> bool:
        if earlier.state != "playing":
            return (self.moves, self.state) == (earlier.moves, earlier.state)
        return self.moves[: len(earlier.moves)] == earlier.moves


def kind_of(*facts: object) -> str:
    """A short name for the facts, which JSON must be able to spell, that make games alike."""
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def lists_key(lists: Lists) -> str:
    return kind_of(*lists)
