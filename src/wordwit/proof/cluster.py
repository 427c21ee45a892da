"""A survey on Dask: batches of guesses as tasks, each sent with the leaders as they then stand.

A task only ever reports what it has proven, so Dask may run it again when a worker dies.
"""

import logging
import pickle
import threading
import uuid
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from copy import copy
from pkgutil import resolve_name
from typing import Any, NamedTuple

from wordwit import __version__
from wordwit.errors import BadInput, Notice
from wordwit.proof.exact import WORK_PER_SECOND, Batch, Examiner, Leaders, Search, Survey
from wordwit.watch import watch

LOCAL = "local"
CONNECT_SECONDS = 10
POLL_SECONDS = 0.25
# After this much a task hands the rest of its batch back, so that progress and totals get shared.
TASK_WORK = 2 * WORK_PER_SECOND


class Outcome(NamedTuple):
    totals: dict[int, int | None]  # for each guess examined; None if it earns no place
    rest: Batch
    nodes: int


class Cluster:
    def __init__(self, client: Any, address: str, report: Callable[[Notice], None]) -> None:
        self._client, self._address, self._report = client, address, report
        self._idle = False
        self.nodes = 0

    def run(self, survey: Survey) -> Generator[int, None, None]:
        """As `Survey.run`. No more tasks are out than there are threads, so none goes stale."""
        client, name = self._client, uuid.uuid4().hex
        problem = pickle.dumps((survey.search, survey.tries))
        waiting, running = deque(survey.batches), set[Any]()
        try:
            while waiting or running:
                watch().check()
                with self._blamed():
                    for _ in range(min(len(waiting), max(1, self._threads()) - len(running))):
                        task = __version__, name, problem, waiting.popleft(), copy(survey.leaders)
                        running.add(client.submit(_examine, *task, pure=False))
                    finished = _first_finished(client, running)
                    outcomes: list[Outcome] = [future.result() for future in finished]
                running -= finished
                for totals, rest, nodes in outcomes:
                    self.nodes += nodes
                    waiting.extendleft([rest] if rest.guesses else [])
                    for guess, total in totals.items():
                        survey.leaders.add(guess, total)
                        yield guess
        finally:
            with suppress(Exception):  # the cluster may be gone
                client.cancel(list(running))
                client.run(_forget, name, on_error="ignore", callback_timeout=CONNECT_SECONDS)

    def require_same_version(self) -> None:
        """It asks through the standard library, so that any release can answer."""
        with self._blamed():
            versions = self._client.run(resolve_name, "wordwit:__version__")
        for version in set(versions.values()) - {__version__}:
            raise _other_version(ours=__version__, theirs=version)

    def _threads(self) -> int:
        threads = sum(self._client.nthreads().values())
        if not threads and not self._idle:
            self._report(Notice("cluster-idle"))
        self._idle = not threads
        return int(threads)

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        """Whatever a network or another machine raises becomes one error that says so."""
        try:
            yield
        except BadInput:
            raise
        except Exception as error:
            reason = f"{type(error).__name__}: {error}".strip(": ")
            raise BadInput("cluster-failed", address=self._address, reason=reason) from error


@contextmanager
def connected(address: str, jobs: int, report: Callable[[Notice], None]) -> Iterator[Cluster]:
    """The scheduler at this address; or, for `local`, a new one with `jobs` worker processes."""
    try:
        from distributed import Client, LocalCluster
    except ImportError:
        raise BadInput("cluster-missing") from None
    with ExitStack() as stack:
        try:
            scheduler: Any = address
            if address == LOCAL:
                scheduler = stack.enter_context(
                    LocalCluster(  # type: ignore[no-untyped-call]
                        n_workers=jobs,
                        threads_per_worker=1,
                        memory_limit=0,  # the search keeps its own
                        host="127.0.0.1",
                        dashboard_address=None,
                        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
                        silence_logs=logging.CRITICAL,
                    )
                )
            client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError, RuntimeError) as error:
            raise BadInput("cluster-unreachable", address=address) from error
        cluster = Cluster(stack.enter_context(client), address, report)
        cluster.require_same_version()
        yield cluster


def _other_version(*, ours: str, theirs: str) -> BadInput:
    return BadInput("cluster-version", ours=ours, theirs=theirs)


def _first_finished(client: Any, futures: set[Any]) -> set[Any]:
    from distributed import wait

    with suppress(TimeoutError), client.as_current():
        return set(wait(futures, POLL_SECONDS, "FIRST_COMPLETED").done)  # type: ignore[no-untyped-call]
    return set()


class _Bench:
    """What a worker process keeps between the tasks of one survey: the table and the memo."""

    def __init__(self, search: Search, tries: int) -> None:
        self._search, self._tries = search, tries
        self._lock = threading.Lock()
        self._idle: list[Examiner] = []
        self.stop = threading.Event()

    @contextmanager
    def examiner(self, threads: int) -> Iterator[Examiner]:
        with self._lock:  # the first one builds the table
            free = self._idle.pop() if self._idle else None
            free = free or Examiner(self._search, self._tries, self.stop, threads)
        yield free
        self._idle.append(free)


_benches: dict[str, _Bench] = {}
_benches_lock = threading.Lock()
# A client that is killed never says that it has finished, so the oldest have to go.
MOST_BENCHES = 2


def _examine(version: str, name: str, problem: bytes, batch: Batch, leaders: Leaders) -> Outcome:
    from distributed import get_worker

    if version != __version__:  # this worker joined after the client had asked
        raise _other_version(ours=version, theirs=__version__)
    with _benches_lock:
        bench = _benches.pop(name) if name in _benches else _Bench(*pickle.loads(problem))
        _benches[name] = bench
        for oldest in list(_benches)[:-MOST_BENCHES]:
            del _benches[oldest]
    totals = {}
    with bench.examiner(get_worker().state.nthreads) as examiner:
        nodes, work = examiner.nodes, examiner.work
        for guess, total in examiner.examine(batch, leaders):
            totals[guess] = total
            if examiner.work - work > TASK_WORK:
                break
        rest = batch._replace(guesses=batch.guesses[len(totals) :])
        return Outcome(totals, rest, examiner.nodes - nodes)


def _forget(name: str) -> None:
    with _benches_lock:
        if bench := _benches.pop(name, None):
            bench.stop.set()
