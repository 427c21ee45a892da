"""What the moves of one position are worth: the search, on the budget that advice has."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from wordwit.advice.arrays import Flags, Words
from wordwit.advice.goals import Pursuit, Value
from wordwit.advice.position import Position
from wordwit.advice.puzzle import MEAN, Goal
from wordwit.advice.results import RANKED, AtBest, Merits, Ranked
from wordwit.advice.scope import can_search, probes_for, with_rarer_words
from wordwit.advice.splitters import best_splitters
from wordwit.advice.tables import Layout

# Budgets are counted in work, not seconds, so that advice is the same on every machine.
MOVE_WORK = 200_000_000
RANKING_WORK, LONG_RANKING_WORK = 100_000_000, 500_000_000
# Beside rarer words, a lost game counts as this many guesses. If it counted as worse than any
# number, the answers would pay dearly for words that almost no game has.
LOSS_PRICE = 400


def appraise(position: Position, hedge: bool, goal: Goal = MEAN) -> "Appraisal":
    """Rarer words are left out again if allowing for them would lose one of the possibilities."""
    appraisal = Appraisal(position, hedge, goal)
    if appraisal.hedged and appraisal.loses_a_possibility:
        plain = Appraisal(position, goal=goal)
        if plain.value(appraisal.best.guess).risk > plain.best.risk:
            return plain
    return appraisal


class Appraisal:
    """With `hedge`, rarer words are secrets too, each of its small weight."""

    def __init__(
        self, position: Position, hedge: bool = False, goal: Goal = MEAN, work: int | None = None
    ) -> None:
        self.position, self._goal = position, goal
        hedge = hedge and goal.name != "worst"  # which would care for nothing but the rarest words
        self.secrets = with_rarer_words(position) if hedge else position.secrets
        self.hedged = len(self.secrets) > len(position.secrets)
        self._ranked = 0  # how many of the best moves have been looked for
        self._work = MOVE_WORK if work is None else work
        self._booked: dict[str, Value] = {}
        if goal == MEAN and (entry := position.booked):
            for guess, total in entry.totals.items():
                mean, proven = total / len(position.secrets), entry.proven and not self._booked
                self._booked[guess] = Value(guess, mean, 0.0, 1.0, position.tries_left, proven)

    @cached_property
    def best(self) -> Value:
        """The best move that advice may name."""
        if self._booked:
            return next(iter(self._booked.values()))
        if len(self.secrets) == 1:  # the last turn of most games
            return Value(self.position.index.word(self.secrets[0]), 1.0, 0.0, 1.0, 1, True)
        if not can_search(self.position):
            splitters, _ = best_splitters(self.position, 1)
            return self._by_replies(self.position.index.word(splitters[0]))
        best = self._pursuit.best(self._work)
        if best.proven:
            return best._replace(proven=self._probes[1])
        self._rank(RANKED, self._work // 2)  # which may yet turn up a better one
        return self._pursuit.ranking()[0]._replace(proven=False)

    @property
    def loses_a_possibility(self) -> bool:
        """Whether the best play that was found does."""
        if not self.best.risk:
            return False
        games = self._pursuit.tree()
        return any(len(games[word]) > self.position.tries_left for word in self.position.candidates)

    def ranking(self, count: int = RANKED) -> list[Value]:
        """The best moves found. If the first is sure to win in time, only such moves are listed."""
        best, found = self.best, dict(self._booked)
        if (count > RANKED or not found) and can_search(self.position):
            self._rank(count, RANKING_WORK if count <= RANKED else LONG_RANKING_WORK)
            found |= {each.guess: each for each in self._pursuit.ranking(count)} | found
        best = found.pop(best.guess, best)
        picky = not (best.risk or self.hedged)
        return [best, *(each for each in found.values() if not (picky and each.risk))][:count]

    def scores(self, count: int = RANKED) -> list[Ranked]:
        """The ranking. Moves that the budget did not reach follow, by their first bounds."""
        scores = [Ranked(each.guess, self.score(each)) for each in self.ranking(count)]
        if len(scores) < count and count > RANKED and can_search(self.position):
            valued = {*self._booked, *(each.guess for each in self._pursuit.ranking(count))}
            hopes = (each for each in self._pursuit.hopes() if each.guess not in valued)
            scores += (AtBest(each.guess, self.score(each)) for each in hopes)
        return scores[:count]

    def score(self, value: Value) -> float:
        return value.won if self._goal.name == "within" else value.mean

    def value(self, word: str) -> Value:
        """Of any word that the rule allows, listed or not."""
        if word in self._booked:
            return self._booked[word]
        if not can_search(self.position):
            return self._by_replies(word)
        layout = Layout(self.position, self.secrets, self._probes[0], [word])
        return self._pursue(layout, fixed=layout.fixed).best(self._work)

    def merits(self, value: Value) -> Merits:
        position, lexicon = self.position, self.position.index.lexicon
        sizes = np.unique(position.replies(value.guess), return_counts=True)[1]
        weights = position.index.weights[self.secrets]
        wins = lexicon.replies(value.guess, self.secrets) == lexicon.all_green
        chance = float(weights[wins].sum() / weights.sum())
        return Merits(value.guess, len(sizes), int(sizes.max()), chance, value.mean, value.risk)

    def _rank(self, count: int, work: int) -> None:
        if count > self._ranked:
            self._pursuit.rank(count, work, sure=RANKED)
            self._ranked = count

    @cached_property
    def _pursuit(self) -> Pursuit:
        layout = Layout(self.position, self.secrets, self._probes[0])
        return self._pursue(layout, among=layout.flags(self.position.nameable))

    def _pursue(
        self, layout: Layout, among: Flags | None = None, fixed: Sequence[int] = ()
    ) -> Pursuit:
        tries, played = self.position.tries_left, len(self.position.rows)
        price = LOSS_PRICE if self.hedged and tries > 2 else None
        return Pursuit(
            layout.table, self._goal, tries, played, among=among, fixed=fixed, loss_price=price
        )

    @cached_property
    def _probes(self) -> tuple[Words, bool]:
        return probes_for(self.position, self.secrets)

    def _by_replies(self, word: str) -> Value:
        """Where no table can be held, a move is worth what the positions after it are."""
        position = self.position
        mean, risk, worst = 1.0, 0.0, 1
        for after in position.next_positions(word):
            chance = float(position.chances[np.searchsorted(position.secrets, after.secrets)].sum())
            best = Appraisal(after, work=0).best
            mean += chance * best.mean
            risk += chance * (1 if position.tries_left == 1 else best.risk)
            worst = max(worst, 1 + best.worst)
        return Value(word, mean, risk, 1 - risk, worst, False)
