"""What the moves of one position are worth, on a budget.

Three searches serve it. The engine's exact one takes equally likely secrets that can all be won in
time. Other positions are an `Endgame` if they are small, and else get a narrow `Lookahead`.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordwit.advice import endgame
from wordwit.advice.arrays import Words
from wordwit.advice.lookahead import WIDTH_LATER, Cost, Hopes, Lookahead
from wordwit.advice.position import Position
from wordwit.advice.results import RANKED
from wordwit.engine.splits import splits
from wordwit.proof.exact import DEFAULT_MEMORY, WORK_PER_SECOND, Result, Search
from wordwit.watch import watch

# Budgets are counted in work, not seconds, so that advice is the same on every machine.
MOVE_WORK = WORK_PER_SECOND
# A guess that is only being ranked gets this much less work than the move itself.
RIVAL_SHARE = 25
# The work of asking the exact search about one guess, however little it then does.
CALL_WORK = 30_000
# Secrets times guesses. Past this, looking ahead is narrower and tries fewer moves.
LARGE = 4_000_000
# Secrets times guesses. Just filling a larger table would overrun the budget.
LARGEST_TABLE = 400_000_000


class Value(NamedTuple):
    """A move, with the best play found after it. Each secret counts by its chance."""

    guess: str
    mean: float  # guesses from here on, with this one; a lost game is played to its end
    risk: float  # the chance of losing
    proven: bool  # that no play after this move is better; for the best move, that no move is

    @property
    def priced(self) -> float:
        """Lower is better: the risk decides, and then the mean."""
        return Cost(self.mean, self.risk).priced()


def can_appraise(position: Position) -> bool:
    return len(position.secrets) * len(position.legal) <= LARGEST_TABLE


def search_of(position: Position, memory: int = DEFAULT_MEMORY) -> Search:
    return Search(
        position.index.lexicon,
        position.secrets,
        position.legal,
        rule=position.puzzle.mode.rule,
        memory=memory,
        stop=watch().stop,
    )


class Appraisal:
    """Its searches share their memos."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._tries, self._count = position.tries_left, len(position.secrets)
        self._large = self._count * len(position.legal) > LARGE
        self._best: Value | None = None
        self._values: dict[str, Value] = {}
        if entry := position.booked:
            for guess, total in entry.totals.items():
                self._values[guess] = Value(guess, total / self._count, 0.0, False)
            self._best = next(iter(self._values.values()))._replace(proven=entry.proven)
            self._values[self._best.guess] = self._best

    def best_value(self, work: int = MOVE_WORK) -> Value:
        """The best move that advice may name. Of equals, a familiar one that may be the secret."""
        self._best = self._best or self._plainest(self._find_best(work), work // RIVAL_SHARE)
        return self._best

    def value(self, word: str, work: int = MOVE_WORK) -> Value:
        """The word need not be listed, nor in the vocabulary."""
        if word not in self._values:
            guess = self.position.puzzle.dictionary.number(word)
            if guess is None or guess not in self.position.legal:
                self._values[word] = self._by_replies(word, work)
            else:
                self._values[word] = self._exactly(guess, work) or self._weighted(guess, work)
        return self._values[word]

    def safe_value(self, word: str, work: int) -> Value | None:
        """The value of a legal word, unless it risks more than the best move does."""
        best = self.best_value()
        if self.position.even and not best.risk and word != best.guess:
            return self._exactly(int(self.position.index.numbers([word])[0]), work)
        value = self.value(word, work)
        return value if round(value.risk - best.risk, 13) <= 0 else None

    def ranking(self, count: int = RANKED, work: int = MOVE_WORK) -> list[Value]:
        """The best moves. If some move is sure to win in time, only such moves are listed."""
        best = self.best_value(work)
        if not (self.position.booked and count <= len(self._values)):
            self._try_promising(count, work)
            self._try_the_rest(count, work // 2)
        return self._leaders(best)[:count]

    def _leaders(self, *first: Value) -> list[Value]:
        """The moves that were valued, in order. Of equals, the given one and then a secret lead."""
        position = self.position
        nameable, secrets = position.nameable, set(position.candidates)
        numbers = position.puzzle.dictionary.number
        values = {each.guess: each for each in first}
        values |= {
            word: each
            for word, each in self._values.items()
            if word not in values and numbers(word) in nameable
        }
        ordered = sorted(
            values.values(),
            key=lambda each: (each.priced, each not in first, each.guess not in secrets),
        )
        return [each for each in ordered if ordered[0].risk or not each.risk]

    def _find_best(self, work: int) -> Value:
        position, within_reach = self.position, False
        if position.even:
            found = self._checked(self._search.best(self._tries, work=work))
            if value := self._safe(found):
                self._values[value.guess] = value
                if found.proven and found.guess in position.nameable:
                    return value
                within_reach = found.proven
        if not self._values and self._endgame and (solved := self._endgame.best(work)):
            word = position.index.word(solved[0])
            best = self._values[word] = Value(word, *solved[1], True)
            return self._evenest(best, work // RIVAL_SHARE) if best.risk else best
        # A search that ran out of work may have missed a guess that simply splits well.
        self._try_promising(1, work)
        if self._leaders()[0].risk and not (position.even or self._ahead.sampled):
            found = self._checked(self._search.best(self._tries, work=work))
            if found.total and found.guess in position.nameable:
                word = position.index.word(found.guess)
                self._values[word] = self.value(word, work)._replace(risk=0.0)
        proven = within_reach and self._try_the_rest(1, work // 2)
        return self._leaders()[0]._replace(proven=proven)

    def _evenest(self, best: Value, work: int) -> Value:
        """Of the secrets as good as the best move, the one that leaves fewest words.

        It leaves a player who knows more words than the vocabulary most hope of avoiding a loss.
        """
        index, secrets = self.position.index, self.position.likeliest
        squares = splits(index.lexicon, self.position.secrets, secrets).squares
        return self._first_equal(best, secrets[np.argsort(squares, kind="stable")[:RANKED]], work)

    def _plainest(self, best: Value, work: int) -> Value:
        """A rare or rude secret gives way to a familiar one that is as good."""
        index, secrets = self.position.index, self.position.likeliest
        if index.in_vocabulary[index.numbers([best.guess])].all():
            return best
        return self._first_equal(best, secrets[index.in_vocabulary[secrets]][: 2 * RANKED], work)

    def _first_equal(self, best: Value, guesses: Words, work: int) -> Value:
        for word in self.position.index.words(guesses):
            if (value := self.value(word, work)).priced == best.priced:
                return value._replace(proven=best.proven)
        return best

    def _try_promising(self, count: int, work: int) -> None:
        """Value the most promising guesses, except those that cannot be among the best few."""
        position, work = self.position, work // RIVAL_SHARE
        guesses, floors = self._hopes
        tried = np.arange(len(guesses)) < max(count, RANKED) * (1 if self._large else 2)
        if not (self._exact or self._large):
            tried |= np.isin(guesses, self._ahead.shortlist())
        for guess, floor in zip(guesses[tried].tolist(), floors[tried].tolist(), strict=True):
            last = self._leaders()[count - 1 : count]
            if last and floor >= last[0].priced:
                break
            word = position.index.word(guess)
            if word in self._values or not self._exact:
                self.value(word, work)
            elif value := self._exactly(guess, work):
                self._values[word] = value

    def _try_the_rest(self, count: int, work: int) -> bool:
        """Look among all the guesses for one that joins the best few. True if none was missed."""
        if self._large or not self._exact:
            return False
        leaders, thorough, limit = self._leaders(), True, self._search.work + work
        guesses, floors = self._hopes
        for guess, floor in zip(guesses.tolist(), floors.tolist(), strict=True):
            # With too few leaders any guess will do that wins in time, and none takes this many.
            target = self._count**2 + self._count
            if len(leaders) >= count:
                target = round(leaders[count - 1].mean * self._count)
            limit -= CALL_WORK
            if round(floor * self._count) >= target:
                break
            if self._search.work >= limit:
                return False
            known = self._values.get(self.position.index.word(guess))
            if known and known.proven:
                continue
            found = self._search.cost_below(guess, self._tries, target, work=work // RANKED)
            thorough &= self._checked(found).proven
            if (value := self._safe(found)) and not (known and known.priced < value.priced):
                self._values[value.guess] = value
                leaders = self._leaders()
        return thorough

    @property
    def _exact(self) -> bool:
        """Whether the exact search can rank the moves: it is known that all games can be won."""
        return self.position.even and any(not each.risk for each in self._values.values())

    def _exactly(self, guess: int, work: int) -> Value | None:
        """The exact search's value, if the position is one for it and it wins every game."""
        if not self.position.even:
            return None
        return self._safe(self._cost(guess, self._tries, work))

    def _weighted(self, guess: int, work: int) -> Value:
        word, even = self.position.index.word(guess), self.position.even
        if self._endgame and (cost := self._endgame.cost(guess, work)):
            return Value(word, *cost, True)
        ahead, width = self._ahead, 1 if self._large else WIDTH_LATER
        mean, risk = ahead.cost(guess, self._tries, width)
        # The narrow search misses some ways to win in time, and cuts lost games short.
        if even and (risk or ahead.sampled):
            mean = (self._cost(guess, 0, work).total or 0) / self._count
        elif risk and not ahead.sampled and self._cost(guess, self._tries, work).total:
            risk = 0.0
        elif risk:
            mean = ahead.cost(guess, 0, width).mean
        return Value(word, mean, risk, False)

    def _by_replies(self, word: str, work: int) -> Value:
        """A word that the searches cannot play is worth what the positions after it are."""
        position = self.position
        mean, risk, proven = 1.0, 0.0, True
        for after in position.next_positions(word):
            chance = float(position.chances[np.searchsorted(position.secrets, after.secrets)].sum())
            share = max(work * len(after.secrets) // self._count, work // RIVAL_SHARE)
            best = Appraisal(after).best_value(share)
            mean += chance * best.mean
            risk += chance * (1 if self._tries == 1 else best.risk)
            proven &= best.proven
        return Value(word, mean, risk, proven)

    def _safe(self, result: Result) -> Value | None:
        if result.total is None:
            return None
        word = self.position.index.word(result.guess)
        return Value(word, result.total / self._count, 0.0, result.proven)

    def _cost(self, guess: int, tries: int, work: int) -> Result:
        return self._checked(self._search.cost(guess, tries, work=work))

    def _checked(self, result: Result) -> Result:
        """A search that was told to stop just returns early."""
        watch().check()
        return result

    @cached_property
    def _search(self) -> Search:
        return search_of(self.position)

    @cached_property
    def _ahead(self) -> Lookahead:
        return Lookahead.for_winning(self.position)

    @cached_property
    def _hopes(self) -> Hopes:
        return self._ahead.hopes()

    @cached_property
    def _endgame(self) -> endgame.Endgame | None:
        return endgame.Endgame(self.position) if self._count <= endgame.MOST_SECRETS else None
