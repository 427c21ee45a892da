"""Writing out a strategy. Each later position is small enough to be solved afresh."""

from collections.abc import Iterator, Sequence

from wordwit.advice.trees import Tree
from wordwit.proof.parts import Part
from wordwit.proof.threads import stream_out
from wordwit.watch import watch


def grow_tree(
    won: Sequence[tuple[str, ...]], parts: Sequence[Part], jobs: int, memory: int
) -> Tree:
    """For each secret, its guesses. `won` are the games that end before any of the parts."""

    def games_from(part: Part) -> Iterator[tuple[str, ...]]:
        position = part.position
        best = part.best or part.search(memory).best(position.tries_left)
        watch().check()
        guess = position.index.word(best.guess)
        if best.guess in position.secrets:
            yield (*part.played, guess)
        for after in part.after(guess):
            yield from games_from(after)

    games = [*won, *stream_out([games_from] * jobs, parts)]
    return {game[-1]: game for game in sorted(games, key=lambda game: game[-1])}
