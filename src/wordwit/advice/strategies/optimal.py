"""`optimal`: the exact search on a budget, with an eye on secrets outside the answer list."""

from functools import cache

import numpy as np

from wordwit.advice import book
from wordwit.advice.index import OBSCURE_WEIGHT
from wordwit.advice.position import Position
from wordwit.advice.results import RANKED, Choice, Ranked
from wordwit.advice.strategies.greedy import best_splitters, probe
from wordwit.advice.strategies.weighted import Lookahead, affordable
from wordwit.engine.arrays import Words
from wordwit.engine.exact import WORK_PER_SECOND, Result, Search
from wordwit.engine.watch import watch
from wordwit.games.tiles import Row, split

# Budgets are counted in work, not seconds, so that advice is the same on every machine.
MOVE_WORK = WORK_PER_SECOND
RUNNER_UP_WORK = WORK_PER_SECOND // 25
# What the hedge reckons a lost game to cost, in guesses.
PRICE_OF_LOSS = 100.0
# How many moves the look ahead tries now, and at each later turn, of each of its two kinds.
WIDTH_NOW, WIDTH_LATER = 6, 2


class Appraisal:
    """The exact search of one position. Its results share a memo."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._search = Search(
            position.index.lexicon,
            position.secrets,
            position.legal,
            rule=position.puzzle.rule,
            stop=watch().stop,
        )

    def best(self, tries: int, work: int = MOVE_WORK) -> Result:
        result = self._search.best(tries, work=work)
        watch().check()
        return result

    def cost(self, guess: int, tries: int, work: int = MOVE_WORK) -> Result:
        result = self._search.cost(guess, tries, work=work)
        watch().check()
        return result

    def ranked(self, guess: int, work: int) -> Ranked:
        """A guess with its mean, within the tries left if it can be and regardless if not."""
        total = self.cost(guess, self.position.tries_left, work).total
        return self.scored(guess, total or self.cost(guess, 0, work).total or 0)

    def scored(self, guess: int, total: int) -> Ranked:
        return Ranked(self.position.index.word(guess), total / len(self.position.secrets))

    def runners_up(self, best: int) -> list[Result]:
        """Other good guesses that also win every game in time, best first."""
        rivals = best_splitters(self.position, RANKED)[0].tolist()
        tries = self.position.tries_left
        costs = [self.cost(rival, tries, RUNNER_UP_WORK) for rival in rivals if rival != best]
        return sorted((cost for cost in costs if cost.total), key=_total)


def optimal(position: Position, hedge: bool = True) -> Choice:
    if opening := book.first_move(position):
        return opening
    hedged = _hedged_secrets(position) if hedge else None
    if hedged is None and len(position.secrets) <= min(2, position.tries_left or 2):
        return _obvious(position)

    appraisal, tries = Appraisal(position), position.tries_left
    best = appraisal.best(tries)
    runners_up = cache(lambda first=best.guess: appraisal.runners_up(first))
    found = best
    if not best.proven:
        best = min([best, *runners_up()] if best.total else runners_up() or [best], key=_total)
        best = Result(best.guess, best.total, False)
    move = best if hedged is None else _hedge(appraisal, hedged, best)
    if move.total is None:
        guess = move.guess if hedged is not None else _fewest_losses(position)
        return Choice(
            position.index.word(guess), False, lambda: [appraisal.ranked(guess, MOVE_WORK)]
        )

    def rank() -> list[Ranked]:
        others = sorted(
            (each for each in (found, *runners_up()) if each.guess != move.guess), key=_total
        )
        return [appraisal.scored(each.guess, each.total) for each in (move, *others) if each.total][
            :RANKED
        ]

    proven = best.proven and move.total == best.total
    return Choice(position.index.word(move.guess), proven, rank)


def expected_guesses(position: Position, guess: str) -> float:
    """The mean number of guesses, this one included, with the best play found after it."""
    number = position.puzzle.dictionary.number(guess)
    if number is not None and number in position.legal:
        return Appraisal(position).ranked(number, MOVE_WORK // 2).score
    count = total = len(position.secrets)
    for marks, group in split(guess, position.candidates, position.puzzle.scoring).items():
        after = Appraisal(position.after(Row(guess, marks)))
        total += after.best(0, MOVE_WORK * len(group) // count).total or 0
    return total / count


def _total(result: Result) -> int:
    return result.total or 0


def _obvious(position: Position) -> Choice:
    mean = (1 + len(position.secrets)) / 2
    ranking = [Ranked(word, mean) for word in position.candidates]
    return Choice(ranking[0].guess, True, lambda: ranking)


def _fewest_losses(position: Position) -> int:
    """Where not every game can be won in time."""
    if position.tries_left <= 2 or not affordable(position, position.secrets):
        return int(position.index.numbers([probe(position).guess])[0])
    ahead = Lookahead.for_winning(position)
    return int(ahead.cheapest_first(ahead.shortlist(WIDTH_NOW), WIDTH_LATER)[0])


def _hedged_secrets(position: Position) -> Words | None:
    """The words to allow for, if the hedge applies: all that fit, or failing that the likelier."""
    puzzle, fitting = position.puzzle, position.fitting
    if not puzzle.dictionary.bundled or puzzle.dictionary.game != "wordle":
        return None
    if puzzle.rule == "answers" or not position.rows or len(fitting) == len(position.answers):
        return None
    likelier = fitting[position.index.weights[fitting] > OBSCURE_WEIGHT]
    return next(
        (each for each in (fitting, likelier) if len(each) and affordable(position, each)), None
    )


def _hedge(appraisal: Appraisal, secrets: Words, best: Result) -> Result:
    """The best move for all these secrets, of those that put no answer at risk."""
    position = appraisal.position
    ahead = Lookahead(position, secrets, position.index.weights[secrets], PRICE_OF_LOSS)
    moves = ahead.shortlist(WIDTH_NOW)
    if best.total is None:
        return Result(int(ahead.cheapest_first(moves, WIDTH_LATER)[0]), None, False)
    moves = np.array([best.guess, *moves[moves != best.guess]], np.int32)
    for guess in ahead.cheapest_first(moves, WIDTH_LATER).tolist():
        if guess == best.guess:
            break
        move = appraisal.cost(guess, position.tries_left, MOVE_WORK // 4)
        if move.total is not None:
            return move
    return best
