"""The best letter for a board: from the listed words that fit, or else from spelling."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordwit.advice.hangman.fewest_misses import best_letter
from wordwit.advice.hangman.spelling import likeliest_letter
from wordwit.advice.hangman.word_pool import USUAL, Weighted, WordPool
from wordwit.errors import Contradiction
from wordwit.games.hangman.rules import BLANK, TRIES, HangmanBoard
from wordwit.words.alphabets import fold
from wordwit.words.languages import language_with
from wordwit.words.themes import DICTIONARY, Theme, bundled_theme


class Part(NamedTuple):
    """The whole pattern, or one word of a phrase.

    `candidates` are the usual words that fit it, or with none of those the rarer ones. `rarer`
    counts the other words that fit.
    """

    pattern: str
    candidates: list[str]
    rarer: int


@dataclass(frozen=True)
class LetterSuggestion:
    """`guess` is None when no blank is left. With no `candidates` it comes from spelling alone."""

    guess: str | None
    parts: list[Part] = field(repr=False)  # of a phrase, those that are still open
    # For each word that fits, rarer ones too, the chance that it is on the board. Likeliest first.
    chances: dict[str, float] = field(repr=False)
    proven: bool
    widened: bool
    clue: str | None = field(default=None, repr=False)  # in a game, the theme's hint for its secret
    tries_left: int | None = None  # None if there is no limit

    @property
    def candidates(self) -> list[str]:
        return sorted({word for part in self.parts for word in part.candidates})

    @property
    def remaining(self) -> int:
        return len(self.candidates)

    @property
    def solved(self) -> bool:
        return self.guess is None


def suggest(
    board: HangmanBoard,
    theme: Theme,
    *,
    tries: int = TRIES,
    alphabet: str | None = None,
    guesses: Sequence[str] | None = None,
) -> LetterSuggestion:
    """`guesses` are the rarer words, beyond the theme; by default they are the bundled ones.

    With `tries` 0, or none left, the letter makes for the fewest misses.
    """
    pool = WordPool(theme, alphabet or theme.alphabet, guesses)
    if both := [letter for letter in board.misses if letter in board.pattern]:
        raise Contradiction("contradiction:open-and-missed", letter=both[0])
    found = _looked_up(board, pool)
    listed = [words for _, words in found if words]
    left = max(0, tries - len(board.misses)) if tries else None
    letter: str | None
    if board.solved:
        letter, proven = None, True
    elif not listed:
        letter, proven = _by_spelling(board, pool), False
    elif len(listed) == 1:
        letter, proven = letter_for(board, listed[0], pool.alphabet, left or 0)
        proven &= len(found) == 1
    else:
        hits = _chances(listed, lambda word: _untried(word, board, pool.alphabet))
        letter, chance = next(iter(hits.items()))
        proven = chance == 1 and len(listed) == len(found)
    chances = _chances(listed, lambda word: [word])
    parts = [_part(pattern, words) for pattern, words in found]
    widened = bool(listed) and not all(map(pool.has_usual, listed))
    return LetterSuggestion(letter, parts, chances, proven, widened, tries_left=left)


def letter_for(board: HangmanBoard, words: Weighted, alphabet: str, left: int) -> tuple[str, bool]:
    """The letter for the words that fit, and whether it is proven best. 0 tries are unlimited."""
    spellings = Counter[str]()
    for word, weight in words.items():
        spellings[fold(word, alphabet)] += weight
    if len(spellings) == 1:
        return _untried(next(iter(spellings)), board, alphabet)[0], True
    best = best_letter(spellings, left)
    return best.letter, best.proven


def _looked_up(board: HangmanBoard, pool: WordPool) -> list[tuple[str, Weighted]]:
    """What fits the whole board or, failing that, each open word of its phrase."""
    patterns = re.findall(r"[^ -]+", board.pattern)
    if (whole := pool.fitting(board)) or len(patterns) == 1 or board.solved:
        return [(board.pattern, whole)]
    patterns = [pattern for pattern in patterns if BLANK in pattern]
    # A letter that opened in another word is a miss for this one.
    fitting = {
        pattern: pool.fitting(HangmanBoard(pattern, board.tried)) for pattern in set(patterns)
    }
    return [(pattern, fitting[pattern]) for pattern in patterns]


def _chances(parts: list[Weighted], things: Callable[[str], Iterable[str]]) -> dict[str, float]:
    """For each thing that a word may have, the chance that some part's does. Likeliest first."""
    chances: defaultdict[str, float] = defaultdict(float)
    for words in parts:
        having, total = Counter[str](), sum(words.values())
        for word, weight in words.items():
            for thing in things(word):
                having[thing] += weight
        for thing, weight in having.items():
            chances[thing] += (1 - chances[thing]) * (weight / total)
    return dict(sorted(chances.items(), key=lambda item: (-item[1], item[0])))


def _untried(word: str, board: HangmanBoard, alphabet: str) -> list[str]:
    shown = board.pattern + board.misses
    return [letter for letter in dict.fromkeys(fold(word, alphabet)) if letter not in shown]


def _part(pattern: str, words: Weighted) -> Part:
    candidates = sorted([word for word, weight in words.items() if weight == USUAL] or words)
    return Part(pattern, candidates, len(words) - len(candidates))


def _by_spelling(board: HangmanBoard, pool: WordPool) -> str:
    tried = board.tried
    untried = "".join(letter for letter in pool.alphabet if letter not in tried)
    if not untried:
        raise Contradiction("contradiction:no-letters")
    language = language_with(pool.alphabet)
    corpus = bundled_theme(DICTIONARY, language.code) if language else pool.theme
    return likeliest_letter(board, corpus.words, untried)
