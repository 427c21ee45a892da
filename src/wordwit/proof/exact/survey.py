"""Proving the best guesses of a hard position, by examining each guess on its own.

Each either joins the leaders or is shown not to, so they can go in any order, on any number of
threads or machines. The outcome depends on none of that, nor on where a run was interrupted.
"""

import threading
from collections import Counter, defaultdict
from collections.abc import Collection, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple

import numpy as np

from wordwit.proof.exact.hinted import hinted_tables
from wordwit.proof.exact.search import Search, deepen
from wordwit.proof.exact.worker import SHELF_LETTERS
from wordwit.proof.kernels.state import ANY, EVERY_GUESS, HARD, NEVER
from wordwit.proof.threads import stream_out

# The guesses with the lowest first bounds go first, to set a total that the rest fall short of.
FAVOURITES = 40
# Shelves take as long to fill as about this many guesses save.
FEWEST_IN_BATCH = 16
MOST_IN_BATCH = 200

_adding = threading.Lock()  # not a field of Leaders, which get sent to other machines


class Leaders:
    """The best `count` guesses so far. Of equals, a `preferred` one and then the first word."""

    def __init__(self, count: int = 1, preferred: Collection[int] = ()) -> None:
        self.count, self._preferred = count, frozenset(preferred)
        # Best first. It is replaced whole, so other threads may read it.
        self.totals: dict[int, int] = {}

    def target(self, guess: int) -> int:
        """The least total that would not earn this guess a place."""
        totals = self.totals
        if len(totals) < self.count:
            return NEVER
        last, total = next(reversed(totals.items()))
        return total + (self._rank((guess, total)) < self._rank((last, total)))

    def add(self, guess: int, total: int | None) -> None:
        with _adding:
            if total is not None and total < self.totals.get(guess, NEVER):
                ranked = sorted((self.totals | {guess: total}).items(), key=self._rank)
                self.totals = dict(ranked[: self.count])

    def _rank(self, entry: tuple[int, int]) -> tuple[int, bool, int]:
        guess, total = entry
        return total, guess not in self._preferred, guess


class Batch(NamedTuple):
    """Guesses that all have these letters. So each group of theirs has a letter or lacks it."""

    letters: tuple[int, ...]
    guesses: list[int]


class Examiner:
    """What one thread needs to examine guesses."""

    def __init__(self, search: Search, tries: int, stop: threading.Event, jobs: int) -> None:
        root = search.root
        if root.rule == HARD and root.hinted is None and not root.table.wide:
            root.hinted = hinted_tables(root)
        self._worker, self._tries, self._stop = search.new_worker(root, stop, jobs), tries, stop
        self._columns = np.zeros(len(search.lexicon), np.int32)
        self._columns[root.words] = np.arange(len(root.words))
        self._first_bounds = root.first_bounds()
        self._secret_letters = search.lexicon.letters_of(root.words[root.rows])
        self._shelved: tuple[int, ...] = ()

    @property
    def nodes(self) -> int:
        return self._worker.nodes

    @property
    def work(self) -> int:
        return self._worker.work

    def examine(self, batch: Batch, leaders: Leaders) -> Iterator[tuple[int, int | None]]:
        """Add to the leaders, and yield each guess with its total if that earned it a place."""
        started, cells = self.work, self._worker.root.cells
        for done, guess in enumerate(batch.guesses):
            # Shelves save about half of the work to come, and cost about half of `cells`.
            if (self.work - started) * (len(batch.guesses) - done) > cells * done:
                self._shelve(batch.letters)
            total = self._total(guess, leaders.target(guess))
            if self._stop.is_set():
                return
            leaders.add(guess, total)
            yield guess, total

    def _total(self, guess: int, target: int) -> int | None:
        column = int(self._columns[guess])
        if self._first_bounds[column] >= target:
            return None
        if target == NEVER:
            known = deepen(self._worker, column, self._tries)
        else:
            known = self._worker.solve(column, self._tries, target, EVERY_GUESS)
        return known.upper if known.upper < target else None

    def _shelve(self, letters: tuple[int, ...]) -> None:
        """Sort the secrets by which of the letters they have. Few guesses split such a set well."""
        if letters == self._shelved:
            return
        rows = self._worker.root.rows
        kinds = np.zeros(len(rows), np.int32)
        for letter in letters:
            kinds = 2 * kinds + (self._secret_letters == letter).any(axis=0)
        self._worker.shelve(rows[kinds == kind] for kind in np.unique(kinds) if letters)
        self._shelved = letters


class Survey:
    def __init__(self, search: Search, tries: int, leaders: Leaders, done: Collection[int]) -> None:
        """`leaders` may start with any real strategies. `done` were examined by an earlier run."""
        self.search, self.tries, self.leaders = search, tries, leaders
        root = search.root
        promising_first = root.words[np.argsort(root.first_bounds(), kind="stable")].tolist()
        waiting = [guess for guess in promising_first if guess not in done]
        alone = FAVOURITES + 2 * leaders.count
        favourites, rest = waiting[:alone], waiting[alone:]
        self.batches = [Batch((), [guess]) for guess in favourites]
        if root.rule == ANY:
            self.batches += _by_letters(search, rest)
        else:  # a rule makes smaller tables of its own
            self.batches += _cut((), rest, FEWEST_IN_BATCH)

    def run(self, jobs: int) -> Generator[int, None, None]:
        """Yield each guess once it is done with. After the last, the leaders are proven."""
        stop = threading.Event()
        examiners = [Examiner(self.search, self.tries, stop, jobs) for _ in self.batches[:jobs]]
        hands = [partial(each.examine, leaders=self.leaders) for each in examiners]
        try:
            with closing(stream_out(hands, self.batches)) as examined:
                yield from (guess for guess, _ in examined)
        finally:
            stop.set()


def _cut(letters: tuple[int, ...], guesses: list[int], size: int) -> list[Batch]:
    return [Batch(letters, guesses[at : at + size]) for at in range(0, len(guesses), size)]


def _by_letters(search: Search, guesses: list[int]) -> Iterable[Batch]:
    """Gather guesses by their most telling letters: as many of them as enough others share."""
    root, lexicon = search.root, search.lexicon
    secrets = lexicon.letters_of(root.words[root.rows]).T.tolist()
    having = Counter(letter for word in secrets for letter in set(word))
    words = lexicon.letters_of(np.array(guesses, np.int32)).T.tolist()
    distance = {
        letter: abs(2 * having[letter] - len(secrets)) for letter in np.unique(words).tolist()
    }
    telling = sorted(distance, key=distance.__getitem__)
    keys = [tuple(sorted(set(word), key=telling.index)[:SHELF_LETTERS]) for word in words]
    for length in range(SHELF_LETTERS, 0, -1):
        shared = Counter(keys)
        keys = [
            key[: length - 1] if len(key) == length and shared[key] < FEWEST_IN_BATCH else key
            for key in keys
        ]
    gathered = defaultdict(list)
    for guess, key in zip(guesses, keys, strict=True):
        gathered[key].append(guess)
    for key, members in gathered.items():
        yield from _cut(key, members, MOST_IN_BATCH)
