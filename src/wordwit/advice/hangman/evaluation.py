"""Playing the solver and the baseline against many secrets."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from wordwit.advice.hangman.assistant import known_words
from wordwit.advice.hangman.strategies import Strategy, baseline, optimal
from wordwit.errors import BadInput
from wordwit.games.hangman.rules import BLANK, TRIES, HangmanBoard, board_of, split
from wordwit.proof.threads import in_parallel
from wordwit.watch import watch
from wordwit.words.alphabets import fold
from wordwit.words.themes import Theme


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
    answers = _by_length(dict.fromkeys(fold(word, theme.alphabet) for word in theme.words))
    secrets = [fold(word, theme.alphabet) for word in (theme.words if secrets is None else secrets)]
    guesses = guesses and [fold(word, theme.alphabet) for word in guesses]
    known = {
        length: {*answers.get(length, ()), *known_words(theme.alphabet, length, guesses)}
        for length in set(map(len, secrets))
    }
    listed = [secret for secret in secrets if secret in known[len(secret)]]
    if not listed:
        raise BadInput("no-known-secrets")
    chosen = Random(seed).sample(listed, sample) if sample and sample < len(listed) else listed
    groups = _by_length(chosen)

    def compare(length: int) -> Comparison:
        lists = answers.get(length, []), sorted(known[length]), groups[length]
        return Comparison(play(optimal, tries, *lists), play(baseline, tries, *lists))

    lengths: dict[int, Comparison] = {}
    watch().report("games", 0, len(chosen))
    for length, comparison in zip(groups, in_parallel(compare, groups), strict=True):
        lengths[length] = comparison
        watch().report("games", sum(len(groups[done]) for done in lengths), len(chosen))
    return Evaluation(lengths, len(secrets) - len(listed))


def play(
    strategy: Strategy, tries: int, answers: list[str], known: list[str], secrets: list[str]
) -> Score:
    """Games with the same replies so far get the same next letter, so they go together.

    As in `suggest`, the strategy is shown the `known` words only once no answer fits.
    """
    opener: str | None = None
    ends: Counter[int] = Counter()
    waiting = [(HangmanBoard(BLANK * len(secrets[0])), answers, known, secrets)]
    while waiting:
        watch().check()
        board, words, known, secrets = waiting.pop()
        words, misses = words or known, len(board.misses)
        # Once the secret is the only word left, the rest of the game cannot miss.
        if board.solved or 0 < tries <= misses or (opener and words == secrets[:1] == secrets):
            ends[misses] += len(secrets)
            continue
        letter = strategy(board, words, max(0, tries - misses)).letter
        opener = opener or letter
        may_widen = not set(secrets).issubset(words)
        left, wider = split(words, letter), split(known if may_widen else [], letter)
        for reply, group in split(secrets, letter).items():
            after = board_of(group[0], board.tried + letter)
            waiting.append((after, left.get(reply, []), wider.get(reply, []), group))
    return Score(opener, dict(sorted(ends.items())), ends[tries] if tries else 0)


def _by_length(words: Iterable[str]) -> dict[int, list[str]]:
    groups: dict[int, list[str]] = {}
    for word in sorted(words, key=len):
        groups.setdefault(len(word), []).append(word)
    return groups


def _added(scores: Sequence[Score]) -> Score:
    ends = sum((Counter(score.histogram) for score in scores), Counter[int]())
    opener = scores[0].opener if len(scores) == 1 else None
    return Score(opener, dict(sorted(ends.items())), sum(score.lost for score in scores))
