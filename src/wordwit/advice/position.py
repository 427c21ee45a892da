"""One honest board after some rows: the words that still fit, and the guesses still allowed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from wordwit.advice import book
from wordwit.advice.arrays import Flags, Replies, Weights, Words
from wordwit.advice.index import Index, index_of
from wordwit.advice.puzzle import Puzzle
from wordwit.advice.replies import decode, encode
from wordwit.games.tiles.clues import Clues
from wordwit.games.tiles.guesses import rule_objections
from wordwit.games.tiles.scoring import Row, agreeing, is_win


@dataclass(frozen=True, eq=False)
class Position:
    puzzle: Puzzle
    index: Index
    rows: tuple[Row, ...]
    accepted: Words  # the listed words that the player's game has not refused
    fitting: Words  # those of them that agree with the rows, answers or not
    _replies: dict[str, Replies] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def of(cls, puzzle: Puzzle, rows: Iterable[Row] = (), refused: Iterable[str] = ()) -> Self:
        index = index_of(puzzle.dictionary, puzzle.mode.scoring, puzzle.vocabulary, puzzle.odds)
        accepted = np.delete(index.guesses, index.numbers(refused))
        fitting = accepted
        if puzzle.known:
            fitting = index.numbers(filter(puzzle.known.fits, index.words(accepted)))
        position = cls(puzzle, index, (), accepted, fitting)
        for row in rows:
            position = position.after(row)
        return position

    def after(self, row: Row) -> Self:
        if row.won:  # only the guess itself can give that reply
            own = self.index.numbers([row.guess])
            return replace(self, rows=(*self.rows, row), fitting=own[np.isin(own, self.fitting)])
        if row.guess not in self._replies:
            self._replies[row.guess] = self.index.lexicon.replies(row.guess, self.fitting)
        fitting = self.fitting[self._replies[row.guess] == encode(row.marks)]
        return replace(self, rows=(*self.rows, row), fitting=fitting)

    def replies(self, guess: str) -> Replies:
        """What each of the secrets would answer."""
        return self.index.lexicon.replies(guess, self.secrets)

    def next_positions(self, guess: str) -> list[Self]:
        """Where a guess can lead, unless it wins."""
        replies = (decode(each, len(guess)) for each in dict.fromkeys(self.replies(guess).tolist()))
        return [self.after(Row(guess, marks)) for marks in replies if not is_win(marks)]

    @property
    def booked(self) -> book.Entry | None:
        """What the opening book holds, while nothing has been played or refused."""
        untouched = not self.rows and len(self.accepted) == len(self.index.guesses)
        return book.entry(self.puzzle) if untouched else None

    @property
    def won(self) -> bool:
        return bool(self.rows) and self.rows[-1].won

    @property
    def solved(self) -> bool:
        """Won by a word that agrees with the earlier rows, whether or not it is listed."""
        if not (self.won and self.puzzle.known.fits(self.rows[-1].guess)):
            return False
        return bool(agreeing([self.rows[-1].guess], self.rows, self.puzzle.mode.scoring))

    @cached_property
    def answers(self) -> Words:
        return self.fitting[self.index.is_answer[self.fitting]]

    @property
    def widened(self) -> bool:
        """No answer fits, so any guess that does may be the secret."""
        return len(self.answers) == 0

    @property
    def secrets(self) -> Words:
        return self.fitting if self.widened else self.answers

    @property
    def candidates(self) -> list[str]:
        return self.index.words(self.secrets)

    @property
    def boards(self) -> tuple[list[str], ...]:
        return ([self.rows[-1].guess] if self.solved else self.candidates,)

    @property
    def possibilities(self) -> int:
        return len(self.fitting) or int(self.solved)

    @property
    def tries_left(self) -> int:
        """0 is unlimited, which a game that is played on past its limit becomes."""
        return max(0, self.puzzle.mode.limit - len(self.rows))

    @property
    def pressed(self) -> bool:
        """Whether a fixed opener must give way: the word is known, or this is the last try."""
        return len(self.secrets) == 1 or self.tries_left == 1

    @cached_property
    def legal(self) -> Words:
        """The secrets, and the other words of the vocabulary that the rule allows now."""
        usable = self.index.in_vocabulary.copy()
        usable[self.secrets] = True
        return self.allowed[usable[self.allowed]]

    @cached_property
    def nameable(self) -> Words:
        """The legal words that advice may name."""
        return self.index.nameable(self.legal, self.secrets, self.chances)

    @cached_property
    def likeliest(self) -> Words:
        """The secrets that advice may name, the likeliest first, and of those the familiar ones."""
        index = self.index
        secrets = index.nameable(self.secrets, self.secrets, self.chances)
        return secrets[np.lexsort((~index.in_vocabulary[secrets], -index.weights[secrets]))]

    @cached_property
    def chances(self) -> Weights:
        """For each of the secrets, how likely it is to be the one."""
        weights = self.index.weights[self.secrets]
        return np.asarray(weights / weights.sum())

    @cached_property
    def allowed(self) -> Words:
        """The listed words that the rule allows now, whatever the vocabulary."""
        match self.puzzle.mode.rule:
            case "any":
                return self.accepted
            case "hard":
                return self.accepted[self._uses_the_clues()]
            case "ultra":
                return self.fitting
            case "answers":
                return self.secrets

    def allows(self, guess: str) -> bool:
        """Whether the rule allows a guess, listed or not, and the game has not refused it."""
        number = self.puzzle.dictionary.number(guess)
        if number is not None:
            return number in self.allowed
        rule = self.puzzle.mode.rule
        return rule != "answers" and not rule_objections(
            guess, self.rows, rule, self.puzzle.mode.scoring
        )

    def _uses_the_clues(self) -> Flags:
        clues, lexicon = Clues(self.rows, self.puzzle.mode.scoring), self.index.lexicon
        letters = lexicon.letters_of(self.accepted)
        uses = np.ones(len(self.accepted), np.bool_)
        known = self.puzzle.known
        for place, letter in (*clues.greens.items(), *known.greens.items()):
            uses &= letters[place] == lexicon.spell(letter)
        for letter, least in (*clues.at_least.items(), *known.at_least.items()):
            uses &= (letters == lexicon.spell(letter)).sum(axis=0) >= least
        return uses
