"""`prove`: which searches answer a question, and what their findings come to."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Protocol

from wordwit.advice.puzzle import MEAN, Goal, Puzzle
from wordwit.advice.trees import Tree
from wordwit.errors import BadInput, NoStrategy, Setting, tell
from wordwit.games.tiles.scoring import Row
from wordwit.proof.cluster import Cluster, connected
from wordwit.proof.contest import Contest
from wordwit.proof.exact import DEFAULT_MEMORY
from wordwit.proof.prover import Prover
from wordwit.proof.question import Question
from wordwit.proof.threads import cores
from wordwit.proof.verdict import Proof, ProofInterrupted, Standing
from wordwit.watch import Watch, watch, watching

# With up to this many free guesses before the deadline, the first bound tells exactly what is won.
SHORT_DEADLINE = 2


def prove(
    puzzle: Puzzle,
    rows: Sequence[Row] = (),
    opener: str | Sequence[str] = (),
    *,
    goal: Goal = MEAN,
    size: int = 1,
    top: int | None = None,
    tree: bool = False,
    cluster: str | None = None,
    jobs: int | None = None,
    memory: int | None = None,
    resume: bool = False,
) -> Proof:
    """The best strategy for the goal. Raises NoStrategy, or on Ctrl-C ProofInterrupted.

    `opener` fixes the next guesses. Without it, `size` is how many to choose before any reply, and
    `top` asks for a ranking of so many. `cluster` is the address of a Dask scheduler, or `local`.
    `memory` is in bytes. With `resume`, an interrupted proof is saved, and the same call carries
    on from there.
    """
    openers = [opener] if isinstance(opener, str) else opener
    question = Question.of(puzzle, rows, openers, goal, size, top)
    if jobs is not None and jobs < 1:
        raise BadInput("bad-jobs", jobs=jobs)
    _refuse_unused(question, cluster, jobs, memory)
    means = _Means(jobs or cores(), DEFAULT_MEMORY if memory is None else memory, resume)
    findings = _Findings(question)
    with watching(_InnerWatch(watch().progress, outer=watch())), ExitStack() as stack:
        if cluster is not None:
            means = replace(
                means, cluster=stack.enter_context(connected(cluster, means.jobs, tell))
            )
        try:
            return findings.complete(means, tree)
        except KeyboardInterrupt:
            with watching(Watch()):  # working out the bound is no progress to report
                raise findings.interrupted() from None


@dataclass(frozen=True)
class _InnerWatch(Watch):
    """Stops the proof's own threads when it ends, and leaves the caller's other work running."""

    outer: Watch = field(default_factory=Watch)

    def check(self) -> None:
        self.outer.check()
        super().check()


@dataclass(frozen=True)
class _Means:
    jobs: int
    memory: int
    resume: bool
    cluster: Cluster | None = None


def _stages(question: Question) -> Iterator[Question]:
    """The questions to ask in turn, until enough openings have an answer."""
    played, limit = len(question.position.rows), question.position.puzzle.mode.limit
    if question.goal.name == "worst":
        yield from map(
            question.winning_in, range(played + 1, limit + 1) if limit else count(played + 1)
        )
        return
    # If every game can be won by the deadline, the compiled search finds that far sooner.
    if not question.weighted and question.deadline > len(question.openers) + SHORT_DEADLINE:
        yield question.winning_in(question.goal.guesses)
    yield question


def _refuse_unused(
    question: Question, cluster: str | None, jobs: int | None, memory: int | None
) -> None:
    if (cause := question.beyond_prover) is None:
        return
    threaded = question.size > 1 or not next(_stages(question)).beyond_prover
    unused = {"cluster": cluster, "memory": memory, "jobs": None if threaded or jobs == 1 else jobs}
    for name in (name for name, value in unused.items() if value is not None):
        raise BadInput(f"bad-combination:{name}", option=Setting(name), other=cause)


class _Attempt(Protocol):
    """One search for one stage. All but `tree` may be asked after an interruption."""

    @property
    def nodes(self) -> int: ...
    @property
    def proven(self) -> bool: ...
    def run(self) -> None: ...
    def best(self) -> Standing | None: ...
    def ranking(self) -> list[Standing]: ...
    def bound(self) -> float: ...
    def tree(self) -> Tree: ...


class _Compiled:
    """The `Prover`, in the terms of a `Contest`."""

    def __init__(self, question: Question, means: _Means) -> None:
        position, self._openers, self._means = question.position, question.openers, means
        self._prover = Prover(position, self._openers, question.top, means.jobs, means.memory)
        self._secrets = len(position.secrets)

    @property
    def nodes(self) -> int:
        return self._prover.nodes

    @property
    def proven(self) -> bool:
        return self._prover.proven

    def run(self) -> None:
        (self._prover.run_resumably if self._means.resume else self._prover.run)(
            self._means.cluster
        )

    def best(self) -> Standing | None:
        best = self._prover.best()
        return best and self._standing(*best)

    def ranking(self) -> list[Standing]:
        return [self._standing(*each) for each in self._prover.ranking().items()]

    def bound(self) -> float:
        return self._prover.floor() / self._secrets

    def tree(self) -> Tree:
        return self._prover.tree()

    def _standing(self, guess: str, total: int) -> Standing:
        return Standing(self._openers or (guess,), total, total / self._secrets)


class _Findings:
    """The stages of one question that have not been shown to have no strategy."""

    def __init__(self, question: Question) -> None:
        self._question, self._secrets = question, len(question.position.secrets)
        self._attempts: list[tuple[Question, _Attempt]] = []
        self._stage = next(_stages(question))  # the latest
        self._ended, self._refuted_nodes = False, 0

    def complete(self, means: _Means, tree: bool) -> Proof:
        question = self._question
        wanted = min(question.top or 0, len(question.position.legal))
        for self._stage in _stages(question):
            if self._attempt(self._stage, means) and len(self._ranking()) >= wanted:
                break
        self._ended = True
        if (proof := self._proof()) is None:
            raise question.no_strategy()
        return replace(proof, tree=self._attempts[0][1].tree()) if tree else proof

    def interrupted(self) -> ProofInterrupted:
        proof = self._proof()
        bound = proof.bound if proof else self._bound()
        return ProofInterrupted(proof, bound, self._question.weighted)

    def _attempt(self, stage: Question, means: _Means) -> bool:
        """Whether the stage has a strategy."""
        attempt: _Attempt
        try:
            if stage.beyond_prover:
                attempt = Contest(stage, means.jobs, means.resume)
            else:
                attempt = _Compiled(stage, means)
        except NoStrategy:
            return False
        self._attempts.append((stage, attempt))
        try:
            attempt.run()
        except NoStrategy:
            self._refuted_nodes += self._attempts.pop()[1].nodes
            return False
        return True

    def _proof(self) -> Proof | None:
        if not self._attempts or (best := self._attempts[0][1].best()) is None:
            return None
        question, attempts = self._question, [attempt for _, attempt in self._attempts]
        return Proof(
            **self._for_goal(best, self._attempts[0][0])._asdict(),
            goal=str(question.goal),
            proven=self._ended and all(attempt.proven for attempt in attempts),
            bound=self._bound(),
            secrets=self._secrets,
            weighted=question.weighted,
            widened=question.position.widened,
            nodes=self._refuted_nodes + sum(attempt.nodes for attempt in attempts),
            ranking=self._ranking(),
        )

    def _ranking(self) -> list[Standing]:
        """An opening has its place from the first stage in which it has a strategy."""
        ranking: dict[tuple[str, ...], Standing] = {}
        for stage, attempt in self._attempts:
            for standing in attempt.ranking():
                ranking.setdefault(standing.guesses, self._for_goal(standing, stage))
        return [*ranking.values()][: self._question.top or 0]

    def _for_goal(self, standing: Standing, stage: Question) -> Standing:
        if self._question.goal.name == "worst":
            return standing._replace(worst=stage.position.puzzle.mode.limit)
        if self._question.deadline and not stage.deadline:
            return standing._replace(won=self._secrets)
        return standing

    def _bound(self) -> float:
        question = self._question
        stage, attempt = self._attempts[0] if self._attempts else (self._stage, None)
        if question.goal.name == "worst":
            return stage.position.puzzle.mode.limit
        if attempt and stage is question:
            return attempt.bound()
        # No search of the question itself has begun.
        return self._secrets if question.deadline and not question.weighted else 1.0
