"""Playing the solver and the baseline against many secrets."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import NamedTuple

from wordwit.advice.hangman.next_letter import letter_for
from wordwit.advice.hangman.word_pool import Weighted, WordPool
from wordwit.errors import BadInput
from wordwit.games.hangman.rules import TRIES, HangmanBoard, board_of, split
from wordwit.watch import watch
from wordwit.words.alphabets import fold
from wordwit.words.themes import Theme

Strategy = Callable[[HangmanBoard, Weighted], str]


class Game(NamedTuple):
    opener: str
    misses: int


@dataclass(frozen=True)
class Score:
    """`histogram` maps misses to games; a lost game ends at its last try.

    `opener` is None if the games have several lengths.
    """

    opener: str | None
    histogram: dict[int, int]
    lost: int

    @property
    def games(self) -> int:
        return sum(self.histogram.values())

    @property
    def won(self) -> int:
        return self.games - self.lost

    @property
    def total(self) -> int:
        return sum(misses * games for misses, games in self.histogram.items())

    @property
    def mean(self) -> float:
        return self.total / self.games


@dataclass(frozen=True)
class Comparison:
    solver: Score
    baseline: Score


@dataclass(frozen=True)
class Evaluation:
    """`unknown` secrets are in no list, and were not played."""

    lengths: dict[int, Comparison]
    unknown: int

    @property
    def overall(self) -> Comparison:
        solver = _added([each.solver for each in self.lengths.values()])
        return Comparison(solver, _added([each.baseline for each in self.lengths.values()]))


def evaluate(
    theme: Theme,
    *,
    tries: int = TRIES,
    guesses: Sequence[str] | None = None,
    secrets: Sequence[str] | None = None,
    sample: int | None = None,
    seed: int = 0,
) -> Evaluation:
    """Play against the secrets (by default every answer), or against a sample of them.

    All the lists hold plain normalised words. `guesses` are as for `suggest`.
    """
    pool = WordPool(theme, theme.alphabet, guesses)
    secrets = [fold(word, theme.alphabet) for word in (theme.words if secrets is None else secrets)]
    words = {length: pool.of_length(length) for length in set(map(len, secrets))}
    known = {fold(word, theme.alphabet) for each in words.values() for word in each}
    listed = [secret for secret in secrets if secret in known]
    if not listed:
        raise BadInput("no-known-secrets")
    chosen = Random(seed).sample(listed, sample) if sample and sample < len(listed) else listed

    def solver(board: HangmanBoard, words: Weighted) -> str:
        return letter_for(board, words, pool.alphabet, max(0, tries - len(board.misses)))[0]

    def baseline(board: HangmanBoard, words: Weighted) -> str:
        """The letter that is in most of the likeliest words; of equal ones, the first."""
        most = max(words.values())
        likeliest = {fold(word, pool.alphabet) for word in words if words[word] == most}
        counts = Counter(letter for word in likeliest for letter in set(word))
        return max(sorted(counts.keys() - set(board.pattern)), key=counts.__getitem__)

    lengths: dict[int, Comparison] = {}
    done = 0
    for length, group in _by_length(chosen).items():
        games = []
        for ended in _games(solver, pool, tries, words[length], group):
            games += ended
            watch().report("games", done := done + len(ended), len(chosen))
        simple = chain.from_iterable(_games(baseline, pool, tries, words[length], group))
        lengths[length] = Comparison(_score(games, tries), _score(list(simple), tries))
    return Evaluation(lengths, len(secrets) - len(listed))


def _games(
    strategy: Strategy, pool: WordPool, tries: int, listed: Weighted, secrets: list[str]
) -> Iterator[list[Game]]:
    """Games with the same replies so far get the same next letter, so they go together."""
    waiting = [("", list(listed), secrets)]
    while waiting:
        tried, fitting, secrets = waiting.pop()
        board = board_of(secrets[0], tried, pool.alphabet)
        # Once the secret is the only word left, the rest of the game cannot miss.
        if board.solved or 0 < tries <= len(board.misses) or (tried and len(fitting) == 1):
            yield [Game(tried[0], len(board.misses))] * len(secrets)
            continue
        watch().check()
        letter = strategy(board, pool.counted({word: listed[word] for word in fitting}))
        left = split(fitting, letter, pool.alphabet)
        for reply, group in split(secrets, letter).items():
            waiting.append((tried + letter, left[reply], group))


def _score(games: list[Game], tries: int) -> Score:
    ends = Counter(game.misses for game in games)
    return Score(games[0].opener, dict(sorted(ends.items())), ends[tries] if tries else 0)


def _by_length(words: Iterable[str]) -> dict[int, list[str]]:
    groups: dict[int, list[str]] = {}
    for word in sorted(words, key=len):
        groups.setdefault(len(word), []).append(word)
    return groups


def _added(scores: Sequence[Score]) -> Score:
    ends = sum((Counter(score.histogram) for score in scores), Counter[int]())
    opener = scores[0].opener if len(scores) == 1 else None
    return Score(opener, dict(sorted(ends.items())), sum(score.lost for score in scores))
