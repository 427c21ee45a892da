"""Writing out a strategy. Each later position is small enough to be solved afresh."""

from collections.abc import Iterator, Sequence

from wordwit.advice.position import Position
from wordwit.advice.trees import Tree
from wordwit.proof.parts import Part
from wordwit.proof.threads import stream_out
from wordwit.watch import watch


def grow_tree(start: Position, opener: str, parts: Sequence[Part], jobs: int, memory: int) -> Tree:
    """For each secret the guesses from `start` on. `parts` are those that the opener leads to."""

    def games_from(part: Part) -> Iterator[tuple[str, ...]]:
        position = part.position
        best = part.best or part.search(memory).best(position.tries_left)
        watch().check()
        guess = position.index.word(best.guess)
        if best.guess in position.secrets:
            yield (*(row.guess for row in position.rows[len(start.rows) :]), guess)
        for after in part.after(guess):
            yield from games_from(after)

    games = list(stream_out([games_from] * jobs, parts))
    if opener in start.candidates:
        games.append((opener,))
    return {game[-1]: game for game in sorted(games, key=lambda game: game[-1])}
