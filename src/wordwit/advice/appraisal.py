"""What the moves of one position are worth: the search, on the budget that advice has."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from wordwit.advice.arrays import Flags, Words
from wordwit.advice.goals import Pursuit, Value
from wordwit.advice.groups import group_counts
from wordwit.advice.position import Position
from wordwit.advice.puzzle import MEAN, Goal
from wordwit.advice.results import RANKED, AtBest, Merits, Ranked
from wordwit.advice.splitters import best_splitters
from wordwit.advice.tables import Layout

# Budgets are counted in work, not seconds, so that advice is the same on every machine.
MOVE_WORK = 200_000_000
RANKING_WORK = 100_000_000
# The bytes of a table. The poorest probes are left out of one that would be larger.
LARGEST_TABLE = 32 << 20
# Rarer words are counted only while the table stays within so many bytes.
LARGEST_HEDGE = 3 << 20
# Beside rarer words, a lost game counts as this many guesses. If it counted as worse than any
# number, the answers would pay dearly for words that almost no game has.
LOSS_PRICE = 400
# Probes are chosen by how they split about this many of the secrets.
SAMPLE = 100


def can_search(position: Position) -> bool:
    return _size(position, position.secrets, position.secrets) <= LARGEST_TABLE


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
        self.position, self._hedge, self._goal = position, hedge, goal
        self._work = MOVE_WORK if work is None else work
        self._booked: dict[str, Value] = {}
        if goal == MEAN and (entry := position.booked):
            for guess, total in entry.totals.items():
                mean, proven = total / len(position.secrets), entry.proven and not self._booked
                self._booked[guess] = Value(guess, mean, 0.0, 1.0, position.tries_left, proven)

    @cached_property
    def secrets(self) -> Words:
        """The words that are counted: all that fit, or if they are too many, the likelier."""
        position, index = self.position, self.position.index
        puzzle, fitting = position.puzzle, position.fitting
        # Only the bundled lists are known to lack the secrets of other games. An opener is too far
        # from them to care, and `worst` would care for nothing else.
        open_ended = puzzle.dictionary.bundled and puzzle.mode.rule != "answers"
        wanted = self._hedge and (position.rows or puzzle.known) and self._goal.name != "worst"
        if wanted and open_ended and len(fitting) > len(position.secrets):
            likelier = fitting[index.is_answer[fitting] | index.is_everyday[fitting]]
            for words in (fitting, likelier):
                if len(words) and _size(position, words, position.legal) <= LARGEST_HEDGE:
                    return words
        return position.secrets

    @property
    def hedged(self) -> bool:
        return len(self.secrets) > len(self.position.secrets)

    @cached_property
    def best(self) -> Value:
        """The best move that advice may name."""
        if self._booked:
            return next(iter(self._booked.values()))
        if len(self.secrets) == 1:  # the last turn of most games
            return Value(self.position.index.word(self.secrets[0]), 1.0, 0.0, 1.0, 1, True)
        if not can_search(self.position):
            return self._by_replies(
                self.position.index.word(best_splitters(self.position, 1)[0][0])
            )
        best = self._pursuit.best(self._work)
        if best.proven:
            return best._replace(proven=self._probes is None or len(self.secrets) <= 2)
        # Ranking the others may yet turn up a better one.
        self._pursuit.rank(RANKED, self._work // 2, sure=RANKED)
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
            if best.proven or count > RANKED:
                self._pursuit.rank(count, RANKING_WORK * (1 + (count > RANKED) * 4), sure=RANKED)
            found |= {v.guess: v for v in self._pursuit.ranking(count) if v.guess not in found}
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
        layout = Layout(self.position, self.secrets, self._probes, [word])
        return self._pursue(layout, fixed=layout.fixed).best(self._work)

    def merits(self, value: Value) -> Merits:
        position, lexicon = self.position, self.position.index.lexicon
        sizes = np.unique(position.replies(value.guess), return_counts=True)[1]
        weights = position.index.weights[self.secrets]
        wins = lexicon.replies(value.guess, self.secrets) == lexicon.all_green
        chance = float(weights[wins].sum() / weights.sum())
        return Merits(value.guess, len(sizes), int(sizes.max()), chance, value.mean, value.risk)

    @cached_property
    def _pursuit(self) -> Pursuit:
        layout = Layout(self.position, self.secrets, self._probes)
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
    def _probes(self) -> Words | None:
        """None stands for all the legal words. No probe beats one of two secrets."""
        position, secrets, legal = self.position, self.secrets, self.position.legal
        if len(secrets) <= 2:
            return secrets
        if _size(position, secrets, legal) <= LARGEST_TABLE:
            return None
        sample = secrets[:: 1 + len(secrets) // SAMPLE]
        groups = position.index.lexicon.measured(sample, legal, group_counts)
        room = LARGEST_TABLE // _size(position, secrets, legal[:1]) - len(secrets)
        return np.union1d(secrets, legal[np.argsort(-groups, kind="stable")[: max(0, room)]])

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


def _size(position: Position, secrets: Words, guesses: Words) -> int:
    return len(secrets) * len(guesses) * position.index.lexicon.reply_type.itemsize
