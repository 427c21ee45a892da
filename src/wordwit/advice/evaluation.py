"""Playing a strategy against the real hosts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from wordwit.advice.index import index_of
from wordwit.advice.moves import choose, situation_of
from wordwit.advice.puzzle import EVEN, Plan, Puzzle
from wordwit.advice.results import Evaluation
from wordwit.advice.situation import Situation
from wordwit.errors import BadInput, Setting, clash
from wordwit.games.tiles.hosts import Host, hosts_for
from wordwit.games.tiles.scoring import Row
from wordwit.watch import watch

# A strategy that is still guessing after this many turns without a new clue never will finish.
MOST_IDLE_TURNS = 20
# Several boards have too many sets of secrets to play them all.
BOARD_GAMES = 1000


class Trial(NamedTuple):
    """One game to play: each board's secret and host. The dodger has no secret."""

    secrets: Sequence[str]
    hosts: Sequence[Host]


Branch = tuple[Row, list[Trial]]


def evaluate(
    puzzle: Puzzle,
    plan: Plan,
    secrets: Sequence[str] | None = None,
    sample: int | None = None,
    seed: int = 0,
) -> Evaluation:
    """Play against the secrets (by default every answer), or against a sample of them."""
    if sample is not None and sample < 1:
        raise BadInput("bad-sample", sample=sample)
    secrets = puzzle.dictionary.answers if secrets is None else secrets
    known = [secret for secret in secrets if secret in puzzle.dictionary]
    if not known:
        raise BadInput("no-known-secrets")
    trials, start = trials_for(puzzle, known, sample, seed), situation_of(puzzle)
    opener = choose(start, plan).guess
    games: list[tuple[str, tuple[str, ...]]] = []
    for row, group in _branches(start, opener, trials):
        for rows, winners in _wins(plan, start.after(row), group):
            guesses = tuple(row.guess for row in rows)
            games += [(",".join(trial.secrets or guesses[-1:]), guesses) for trial in winners]
        watch().report("games", len(games), len(trials))
    result = Evaluation.of(opener, games, puzzle.mode.limit, len(secrets) - len(known))
    if puzzle.odds == EVEN:
        return result
    return replace(result, weighted_mean=_weighted_mean(puzzle, games))


def _weighted_mean(puzzle: Puzzle, games: Sequence[tuple[str, tuple[str, ...]]]) -> float:
    """A game on several boards is as likely as its secrets are together."""
    index = index_of(puzzle.dictionary, puzzle.mode.scoring, puzzle.vocabulary, puzzle.odds)
    weights = [index.weights[index.numbers(secrets.split(","))].prod() for secrets, _ in games]
    return fmean([len(guesses) for _, guesses in games], weights)


def play_out(puzzle: Puzzle, plan: Plan, secret: str | Sequence[str], seed: int = 0) -> list[Row]:
    """The rows of one game against a listed secret, or one for each board. `seed` settles lies."""
    secrets, mode = [secret] if isinstance(secret, str) else secret, puzzle.mode
    if secrets and not mode.secrets:
        raise clash(Setting("variant", "absurd"), Setting("secret"))
    if not len(secrets) == len(set(secrets)) == mode.secrets:
        raise BadInput("bad-secret", boards=mode.boards)
    ((rows, _),) = _wins(plan, situation_of(puzzle), [_trial(puzzle, secrets, seed)])
    return list(rows)


def trials_for(
    puzzle: Puzzle, secrets: Sequence[str], sample: int | None, seed: int
) -> list[Trial]:
    mode, dice = puzzle.mode, Random(seed)
    if mode.host == "dodger":
        if tuple(secrets) != puzzle.dictionary.answers:
            raise clash(Setting("variant", "absurd"), Setting("secrets"))
        return [_trial(puzzle, [], seed)]
    if mode.boards > 1:
        distinct = list(dict.fromkeys(secrets))
        if len(distinct) < mode.boards:
            raise BadInput("too-few-answers", boards=mode.boards)
        draws = (dice.sample(distinct, mode.boards) for _ in range(sample or BOARD_GAMES))
        return [_trial(puzzle, drawn, seed) for drawn in draws]
    # Only a host that lies makes a second game against the same secret differ.
    count = sample if sample and (mode.lies or sample < len(secrets)) else len(secrets)
    rounds, rest = divmod(count, len(secrets))
    chosen = [*secrets] * rounds + dice.sample(secrets, rest)
    return [_trial(puzzle, [secret], dice.getrandbits(48)) for secret in chosen]


def _trial(puzzle: Puzzle, secrets: Sequence[str], seed: int) -> Trial:
    return Trial(secrets, hosts_for(puzzle.mode, puzzle.dictionary.answers, secrets, seed))


def _wins(
    plan: Plan, start: Situation, trials: list[Trial]
) -> Iterator[tuple[tuple[Row, ...], list[Trial]]]:
    """Games that have had the same replies get the same next guess, so they are played together."""
    waiting = [(start, trials, 0)]
    while waiting:
        situation, trials, idle = waiting.pop()
        if situation.solved:
            yield situation.rows, trials
            continue
        if idle > MOST_IDLE_TURNS:
            raise BadInput("strategy-stalls", word=situation.rows[-1].guess)
        watch().check()
        for row, group in _branches(situation, choose(situation, plan).guess, trials):
            after = situation.after(row)
            learned = after.possibilities < situation.possibilities
            waiting.append((after, group, 0 if learned else idle + 1))


def _branches(situation: Situation, guess: str, trials: Sequence[Trial]) -> Iterator[Branch]:
    groups = defaultdict(list)
    for trial in trials:
        groups["/".join([host.reply(guess, situation.rows) for host in trial.hosts])].append(trial)
    for marks in sorted(groups):
        yield Row(guess, marks), groups[marks]
