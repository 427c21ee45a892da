"""A host that may lie once, or that shows one false tile in each row."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from wordwit.advice.arrays import Flags, Replies, Weights, Words
from wordwit.advice.index import Index
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.replies import encode
from wordwit.advice.results import Choice
from wordwit.advice.strategies.greedy import ranked_choice
from wordwit.advice.variants.noise import Fibs, OneLie, tiles_apart
from wordwit.advice.variants.ranking import best_first, strategies
from wordwit.advice.variants.shortlist import chances_of, promising
from wordwit.games.tiles.hosts import false_turns
from wordwit.games.tiles.scoring import Row, one_tile_off, score

# How likely a host that has not lied yet is taken to lie now.
LIE_CHANCE = 0.45
# A lie that no word bears out counts as though this many did. Our expert tells none; others may.
ODD_LIE = 0.1
# What a sure win is worth beside the bits that a guess tells.
WIN_BITS = 1.0
# Replies to measure for one move. An even split foretells less of the worth against a fibber.
LIAR_BUDGET, FIBBER_BUDGET = 100_000, 300_000


@dataclass(frozen=True, eq=False)
class LyingPosition:
    """The words that the rows leave when they cannot all be believed, and how likely each is."""

    origin: Position  # before any row
    rows: tuple[Row, ...]
    fitting: Words  # answers or not
    weights: Weights
    unspent: Flags  # if this word is the secret, the host's one lie is still to come
    _replies: dict[str, Replies] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def at(cls, origin: Position) -> Self:
        words = origin.fitting
        unspent = np.full(len(words), origin.puzzle.mode.lies == 1)
        return cls(origin, (), words, origin.index.weights[words], unspent)

    def after(self, row: Row) -> Self:
        lexicon = self.index.lexicon
        if row.guess not in self._replies:
            self._replies[row.guess] = lexicon.replies(row.guess, self.fitting)
        truths, shown = self._replies[row.guess], encode(row.marks)
        agrees = truths == shown
        if row.won:
            odds = agrees * 1.0
        elif self.puzzle.mode.lies == 1:
            odds = self._odds_of_liar(agrees) * (truths != lexicon.all_green)
        else:
            fibbed = tiles_apart(truths, shown, lexicon.length) == 1
            odds = 1.0 * (fibbed & (truths != lexicon.all_green))
        kept = odds > 0
        weights = (self.weights * odds)[kept]
        return replace(
            self,
            rows=(*self.rows, row),
            fitting=self.fitting[kept],
            weights=weights / weights.max(initial=0),
            unspent=(self.unspent & agrees)[kept],
        )

    def _odds_of_liar(self, agrees: Flags) -> Weights:
        """A good lie is a reply that is likely to be true, so it is as likely as its group."""
        trusted = self.unspent & self._counted
        share = max(ODD_LIE, (trusted & agrees).sum()) / max(1, trusted.sum())
        unspent = np.where(agrees, 1 - LIE_CHANCE, LIE_CHANCE * share)
        return np.where(self.unspent, unspent, agrees)

    @property
    def puzzle(self) -> Puzzle:
        return self.origin.puzzle

    @property
    def index(self) -> Index:
        return self.origin.index

    @property
    def widened(self) -> bool:
        return not self.index.is_answer[self.fitting].any()

    @cached_property
    def _counted(self) -> Flags:
        """Which of the fitting words are candidates."""
        return np.asarray(self.index.is_answer[self.fitting] | self.widened)

    @cached_property
    def secrets(self) -> Words:
        return self.fitting[self._counted]

    @property
    def boards(self) -> tuple[list[str], ...]:
        return ([self.rows[-1].guess] if self.solved else self.index.words(self.secrets),)

    @property
    def possibilities(self) -> int:
        return len(self.fitting) or int(self.solved)

    @property
    def solved(self) -> bool:
        """The winning word need not be listed, but it must bear out the rows before it."""
        if not (self.rows and self.rows[-1].won):
            return False
        word, scoring = self.rows[-1].guess, self.puzzle.mode.scoring
        if not self.puzzle.known.fits(word):
            return False
        if any(row.won != (row.guess == word) for row in self.rows):
            return False
        if self.puzzle.mode.lies == 1:
            return len(false_turns(self.rows, word, scoring)) <= 1
        truths = ((row, score(row.guess, word, scoring)) for row in self.rows if not row.won)
        return all(row.marks in one_tile_off(truth) for row, truth in truths)

    @property
    def tries_left(self) -> int:
        return max(0, self.puzzle.mode.limit - len(self.rows))

    @property
    def pressed(self) -> bool:
        return len(self.secrets) == 1 or self.tries_left == 1

    def allows(self, guess: str) -> bool:
        return self.origin.allows(guess)

    def choose(self, plan: Plan, among: Words | None) -> Choice:
        index, secrets = self.index, self.secrets
        chances = self.weights[self._counted] / self.weights[self._counted].sum()
        if among is None and plan.strategy == "eliminate":
            among = secrets
        elif among is None:
            among = secrets if self.pressed else self.origin.accepted
            among = index.nameable(among, secrets, chances)
        lexicon, (host, budget) = index.lexicon, self._host(chances)
        guesses = promising(lexicon, secrets, among, budget, chances)
        now = chances_of(lexicon, secrets, chances)[guesses]
        scores = lexicon.measured(secrets, guesses, host.bits)
        scores += WIN_BITS * now * (plan.strategy == "optimal")
        in_time = [now] if self.tries_left == 1 else []
        if self.tries_left == 2:
            in_time = [lexicon.measured(secrets, guesses, host.soon)]
        best = best_first(index, guesses, *in_time, scores, now, few=plan.top)
        proven = len(secrets) == 1 and guesses[best[0]] == secrets[0]
        return ranked_choice(index, guesses[best], np.maximum(0, scores[best]), bool(proven))

    def _host(self, chances: Weights) -> tuple[OneLie | Fibs, int]:
        """How the next reply may be false, and how many replies to measure."""
        lexicon = self.index.lexicon
        if self.puzzle.mode.lies == 1:
            lied = LIE_CHANCE * chances * self.unspent[self._counted]
            return OneLie(chances, lied, lexicon.all_green), LIAR_BUDGET
        return Fibs(chances, lexicon.length), FIBBER_BUDGET


STRATEGIES = strategies(
    LyingPosition.choose, {"eliminate": "bits", "probe": "bits", "optimal": "bits"}
)
