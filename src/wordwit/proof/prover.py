"""Proving the parts: a quick search of each, then a survey of any that resist."""

from collections.abc import Callable, Sequence
from contextlib import closing

from wordwit.advice.position import Position
from wordwit.advice.trees import Tree
from wordwit.errors import NoStrategy
from wordwit.proof.checkpoint import Checkpoint
from wordwit.proof.cluster import Cluster
from wordwit.proof.exact import WORK_PER_SECOND, Leaders, Result, Search, Survey
from wordwit.proof.kernels.cache import kernels
from wordwit.proof.parts import Part, no_strategy, opened, out_of_tries
from wordwit.proof.threads import share_out
from wordwit.proof.unfolding import grow_tree
from wordwit.watch import watch

QUICK_WORK = WORK_PER_SECOND


class Prover:
    """The proof of one position: after fixed openers, or of its best guess, or its `top` best."""

    def __init__(
        self, position: Position, openers: Sequence[str], top: int | None, jobs: int, memory: int
    ) -> None:
        self._position, self._openers, self._top = position, openers, top
        self._jobs, self._memory = jobs, memory
        parts, self._won = opened(Part(position, position), openers)
        if any(out_of_tries(part.position) for part in parts):
            raise self._no_strategy()
        self.parts = sorted(parts, key=lambda part: -part.cells)
        self._opening_total = sum(map(len, self._won)) + sum(
            len(part.played) * len(part.position.secrets) for part in parts
        )
        self.nodes = 0
        # Making a search refuses at once one that cannot fit. A lone part keeps its search.
        self._largest = self.parts[0].search(memory) if self.parts else None

    @property
    def proven(self) -> bool:
        return all(part.proven for part in self.parts)

    def best(self) -> tuple[str, int] | None:
        """The first guess and the total of the best strategy so far."""
        found = [part.best for part in self.parts if part.best and part.best.total]
        if len(found) < len(self.parts):
            return None
        guess = self._openers[0] if self._openers else self._position.index.word(found[0].guess)
        return guess, self._opening_total + sum(each.total or 0 for each in found)

    def floor(self) -> int:
        """No strategy has a lower total, by all that is known so far."""
        return self._opening_total + sum(part.floor() for part in self.parts)

    def tree(self) -> Tree:
        """Once it is proven: for each secret, the guesses that find it."""
        parts, won = self.parts, self._won
        if not self._openers and (best := self.best()):  # so that every thread has a part
            parts, won = opened(parts[0], best[:1])
        return grow_tree(won, parts, self.tables_at_once, self._memory)

    def ranking(self) -> dict[str, int]:
        """The leading guesses whose totals are known exactly, best first."""
        if self._top is None:
            return {}
        (part,), word = self.parts, self._position.index.word
        return {word(guess): total for guess, total in part.leaders.items() if guess in part.done}

    @property
    def tables_at_once(self) -> int:
        """How many threads may each search a part of their own."""
        fitting = self._memory // self._largest.table_bytes if self._largest else 1
        return min(self._jobs, fitting)

    def run_resumably(self, cluster: Cluster | None) -> None:
        asked = [",".join(self._openers) or None, self._top]
        checkpoint = Checkpoint(self._position, asked, self._progress)
        with checkpoint.resumed() as saved:
            for number, best, leaders, done in saved:
                part = self.parts[number]
                part.best, part.leaders, part.done = Result(*best), dict(leaders), set(done)
            self.run(cluster, checkpoint.save_now_and_then)

    def _progress(self) -> list[object]:
        return [
            [number, part.best, list(part.leaders.items()), sorted(part.done)]
            for number, part in enumerate(self.parts)
            if part.done
        ]

    def run(self, cluster: Cluster | None, on_progress: Callable[[], None] = lambda: None) -> None:
        kernels()  # not on a thread that Ctrl-C would leave compiling as Python exits
        fresh = [part for part in self.parts if part.best is None]
        if len(fresh) > 1 and self._position.puzzle.mode.rule != "any":
            self._require_wins(fresh)
        with closing(share_out([self._search_quickly] * self.tables_at_once, fresh)) as searched:
            for part, nodes in searched:
                self.nodes += nodes
                self._require_strategy(part)

        stubborn = [part for part in self.parts if not part.proven]
        if len(self.parts) > 1 and self._position.puzzle.mode.rule == "any":
            self._require_wins([part for part in stubborn if part.best and not part.best.total])
        guesses = sum(len(part.guesses) for part in stubborn)

        def progress() -> None:
            watch().report("guesses", sum(len(part.done) for part in stubborn), guesses)
            on_progress()

        for part in stubborn:
            self._survey(part, cluster, progress)
            self._require_strategy(part)

    def _search(self, part: Part) -> Search:
        if self._largest and len(self.parts) == 1:
            return self._largest
        return part.search(self._memory)

    def _require_wins(self, parts: list[Part]) -> None:
        """If one part has no strategy, as is common under a rule, no total is of any use."""

        def is_lost(part: Part) -> tuple[bool, int]:
            search = self._search(part)
            return search.is_lost(part.position.tries_left), search.nodes

        with closing(share_out([is_lost] * self.tables_at_once, parts[::-1])) as searched:
            for lost, nodes in searched:
                self.nodes += nodes
                if lost:
                    raise self._no_strategy()

    def _search_quickly(self, part: Part) -> tuple[Part, int]:
        search = self._search(part)
        best = search.best(part.position.tries_left, work=QUICK_WORK)
        part.best = best._replace(proven=False) if self._top and best.total else best
        return part, search.nodes

    def _survey(self, part: Part, cluster: Cluster | None, progress: Callable[[], None]) -> None:
        assert part.best is not None
        search = self._search(part)
        # A ranking goes by the alphabet alone; a single best guess had better be a secret.
        leaders = Leaders(self._top) if self._top else Leaders(1, part.position.secrets.tolist())
        for guess, total in [part.best[:2], *part.leaders.items()]:
            leaders.add(guess, total)

        def keep_leaders() -> None:
            part.leaders = leaders.totals
            if part.leaders:
                part.best = Result(*next(iter(part.leaders.items())), False)

        survey = Survey(search, part.position.tries_left, leaders, part.done)
        counter = cluster or search
        nodes_before = counter.nodes
        try:
            with closing(cluster.run(survey) if cluster else survey.run(self._jobs)) as finished:
                for guess in finished:
                    # In this order, so that a guess is never done without its result being kept.
                    keep_leaders()
                    part.done.add(guess)
                    progress()
        finally:
            keep_leaders()
            self.nodes += counter.nodes - nodes_before
        part.best = part.best._replace(proven=True)

    def _require_strategy(self, part: Part) -> None:
        if part.best and part.best.proven and part.best.total is None:
            raise self._no_strategy()

    def _no_strategy(self) -> NoStrategy:
        return no_strategy(self._position, self._openers)
