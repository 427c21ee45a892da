"""`prove`, from checking what was asked to the result."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace

from wordwit.advice.mistakes import contradiction
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Puzzle
from wordwit.advice.trees import Tree
from wordwit.errors import BadInput, Setting, clash, tell
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.scoring import Row
from wordwit.proof.cluster import connected
from wordwit.proof.exact import DEFAULT_MEMORY
from wordwit.proof.prover import Prover
from wordwit.proof.threads import cores
from wordwit.watch import Watch, watch, watching


@dataclass(frozen=True)
class Proof:
    """`total` counts the guesses from the position on, over all its `secrets`."""

    guess: str
    total: int
    secrets: int
    proven: bool
    # No answer fits the rows, so the secrets are all the guesses that do.
    widened: bool
    nodes: int
    # For each secret, the guesses that find it.
    tree: Tree | None = field(default=None, repr=False)
    # The best guesses with their exact totals, best first, if they were asked for.
    ranking: dict[str, int] = field(default_factory=dict, repr=False)

    @property
    def mean(self) -> float:
        return self.total / self.secrets


class ProofInterrupted(KeyboardInterrupt):
    """Ctrl-C, with the best strategy that had been found."""

    def __init__(self, best: Proof) -> None:
        super().__init__(best)
        self.best = best


@dataclass(frozen=True)
class _InnerWatch(Watch):
    """Stops the proof's own threads when it ends, and leaves the caller's other work running."""

    outer: Watch = field(default_factory=Watch)

    def check(self) -> None:
        self.outer.check()
        super().check()


def prove(
    puzzle: Puzzle,
    rows: Sequence[Row] = (),
    opener: str | Sequence[str] | None = None,
    *,
    tree: bool = False,
    top: int | None = None,
    cluster: str | None = None,
    jobs: int | None = None,
    memory: int = DEFAULT_MEMORY,
    resume: bool = False,
) -> Proof:
    """The strategy with the fewest guesses that wins every game in time, or `NoStrategy`.

    `opener` fixes the next guesses, and `top` asks for a ranking of so many. `cluster` is the
    address of a Dask scheduler, or `local`. `memory` is in bytes. With `resume`, an interrupted
    proof is saved, and the same call carries on from there.
    """
    position = _position(puzzle, rows)
    given = [opener] if isinstance(opener, str) else opener or ()
    openers = [_allowed(each, position) for each in given]
    jobs = cores() if jobs is None else jobs
    if jobs < 1:
        raise BadInput("bad-jobs", jobs=jobs)
    if top is not None and top < 1:
        raise BadInput("bad-top", top=top)
    if top is not None and openers:
        raise clash(Setting("top"), Setting("opener"))

    with watching(_InnerWatch(watch().progress, outer=watch())):
        prover = Prover(position, openers, top, jobs, memory)
        try:
            with nullcontext() if cluster is None else connected(cluster, jobs, tell) as machines:
                if resume:
                    prover.run_resumably(machines)
                else:
                    prover.run(machines)
            proof = _so_far(prover, position)
            assert proof is not None
            return replace(proof, tree=prover.tree()) if tree else proof
        except KeyboardInterrupt:
            if best := _so_far(prover, position):
                raise ProofInterrupted(best) from None
            raise


def _position(puzzle: Puzzle, rows: Sequence[Row]) -> Position:
    if puzzle.mode.twist:
        raise BadInput("bad-combination", first="prove", second=puzzle.mode.twist)
    position = Position.of(puzzle, rows)
    if len(position.secrets) == 0:
        raise contradiction(puzzle, rows)
    if any(row.won for row in rows):
        raise BadInput("nothing-to-prove")
    return position


def _allowed(opener: str, position: Position) -> str:
    opener = checked(opener, position.puzzle.dictionary, listed=True)
    if not position.allows(opener):
        raise BadInput("forbidden-opener", opener=opener, rule=position.puzzle.mode.rule)
    return opener


def _so_far(prover: Prover, position: Position) -> Proof | None:
    best = prover.best()
    proven = prover.proven
    secrets, ranking = len(position.secrets), prover.ranking()
    return best and Proof(*best, secrets, proven, position.widened, prover.nodes, ranking=ranking)
