"""A position as a table for the search, which knows nothing of words or tiles."""

from collections.abc import Callable, Sequence
from functools import cache, partial, reduce
from operator import and_

import numpy as np

from wordwit.advice.arrays import Flags, Words
from wordwit.advice.index import LEAST_WEIGHT, Index
from wordwit.advice.position import Position
from wordwit.advice.replies import decode
from wordwit.advice.search import ALL, Table, bits
from wordwit.games.tiles.clues import Clues
from wordwit.games.tiles.scoring import Row


class Layout:
    """The `table` of some secrets, and which word each of its guesses is.

    The `probes` are by default the legal words. The `fixed` words need not be listed; they get
    guesses of their own, which the search plays only when it is told to. The rule must allow them.
    """

    def __init__(
        self,
        position: Position,
        secrets: Words | None = None,
        probes: Words | None = None,
        fixed: Sequence[str] = (),
    ) -> None:
        index = self._index = position.index
        self._mode = position.puzzle.mode
        secrets = position.secrets if secrets is None else secrets
        secrets = secrets[np.lexsort((~index.in_vocabulary[secrets], -index.weights[secrets]))]
        is_probe = np.zeros(len(index.guesses), np.bool_)
        is_probe[position.legal if probes is None else probes] = True
        others = is_probe.copy()
        others[secrets] = False
        # Of probes that do equally well the earliest is played, so the answers go first.
        tiers = (index.guesses[others & index.is_answer], index.guesses[others & ~index.is_answer])
        self._words = np.concatenate((secrets, *tiers))
        self._extra = [word for word in fixed if word not in index.words(secrets)]
        self._name = partial(_word_of, index, self._words, self._extra)
        self.fixed = [self._place_of(word, secrets) for word in fixed]

        replies = index.lexicon.table(secrets, self._words)
        if self._extra:
            more = [index.lexicon.replies(word, secrets) for word in self._extra]
            replies = np.column_stack((replies, *more))
        shares = index.weights[secrets] / index.weights[secrets[0]]
        weights = np.rint(shares / LEAST_WEIGHT).astype(np.int64)
        self.table = Table(
            replies,
            (weights // np.gcd.reduce(weights)).tolist(),
            self.flags(index.guesses[is_probe & index.in_vocabulary]),
            self._rule(),
            self._name,
        )

    def flags(self, words: Words) -> Flags:
        """For each guess of the table, whether it is one of these words."""
        flags = np.zeros(len(self._index.guesses), np.bool_)
        flags[words] = True
        return np.append(flags[self._words], np.zeros(len(self._extra), np.bool_))

    def _place_of(self, word: str, secrets: Words) -> int:
        if word in self._extra:
            return len(self._words) + self._extra.index(word)
        return self._index.words(secrets).index(word)

    def _rule(self) -> Callable[[int, int], int] | None:
        if self._mode.rule == "any":
            return None
        lexicon, mode, name = self._index.lexicon, self._mode, self._name
        spelled = map(lexicon.spell, self._extra)
        letters = np.column_stack((lexicon.letters_of(self._words), *spelled))

        @cache
        def placed(place: int, letter: str) -> int:
            return bits(letters[place] == lexicon.spell(letter))

        @cache
        def holding(letter: str, copies: int) -> int:
            return bits((letters == lexicon.spell(letter)).sum(axis=0) >= copies)

        # Under `answers` the only probes are secrets, and they are legal while they fit.
        @cache
        def legal_after(guess: int, reply: int) -> int:
            clues = Clues([Row(name(guess), decode(reply, lexicon.length))], mode.scoring)
            kept = [placed(*green) for green in clues.greens.items()]
            kept += [holding(*least) for least in clues.at_least.items()]
            if mode.rule != "hard":
                kept += [~placed(*tried) for tried in clues.not_at]
                kept += [~holding(letter, most + 1) for letter, most in clues.at_most.items()]
            return reduce(and_, kept, ALL)

        return legal_after


def _word_of(index: Index, words: Words, extra: Sequence[str], guess: int) -> str:
    """No method, since a table that refers back to its layout would outlive its search."""
    beyond = guess - len(words)
    return index.word(words[guess]) if beyond < 0 else extra[beyond]
