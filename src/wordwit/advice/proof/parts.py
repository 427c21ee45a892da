"""A proof is made of parts: the position itself, or each one that a fixed opener leads to."""

from dataclasses import dataclass, field

from wordwit.advice.position import Position
from wordwit.engine.exact import Result, Search
from wordwit.engine.watch import watch
from wordwit.games.tiles import Row, is_win, split


@dataclass
class Part:
    position: Position
    best: Result | None = None
    # Guesses that are known not to beat `best`.
    done: set[int] = field(default_factory=set)

    @property
    def proven(self) -> bool:
        return self.best is not None and self.best.proven

    @property
    def cells(self) -> int:
        return len(self.position.secrets) * len(self.position.legal)


def next_positions(position: Position, guess: str) -> list[Position]:
    """Where a guess can lead, unless it wins."""
    replies = split(guess, position.candidates, position.puzzle.scoring)
    return [position.after(Row(guess, marks)) for marks in replies if not is_win(marks)]


def out_of_tries(position: Position) -> bool:
    return 0 < position.puzzle.limit <= len(position.rows)


def search_of(position: Position, memory: int) -> Search:
    return Search(
        position.index.lexicon,
        position.secrets,
        position.legal,
        rule=position.puzzle.rule,
        memory=memory,
        stop=watch().stop,
    )
