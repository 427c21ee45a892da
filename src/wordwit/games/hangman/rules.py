"""The rules of Hangman. A letter splits the possible secrets by the places where it would open.

It opens with any accent that the `alphabet` does not count as a letter.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from wordwit.errors import Notice
from wordwit.words.alphabets import fold, is_letter

TRIES = 6
BLANK = "_"
LONGEST_GUESS = 200


class HangmanRules:
    """Hangman's entry among the games. It is a family of one."""

    family = name = "hangman"
    has_language = True
    rearranges = False


def mask(word: str, letters: str, alphabet: str = "") -> str:
    """The word as a player sees it after these letters. What is not a letter is never hidden."""
    return "".join(
        char if folded in letters or not is_letter(char) else BLANK
        for char, folded in zip(word, fold(word, alphabet), strict=True)
    )


@dataclass(frozen=True)
class HangmanBoard:
    """All that a player knows: the folded word with its blanks, and the wrong guesses."""

    pattern: str
    misses: str = ""
    # The `spelling` of each whole word that was guessed in vain.
    wrong_words: frozenset[str] = field(default=frozenset(), repr=False)

    @property
    def tried(self) -> str:
        return "".join(dict.fromkeys(filter(is_letter, self.pattern))) + self.misses

    @property
    def solved(self) -> bool:
        return BLANK not in self.pattern

    def fitting(self, words: Iterable[str], alphabet: str = "") -> list[str]:
        """A right letter opens in all its places, so a blank never hides a letter already tried."""
        tried, size = self.tried, len(self.pattern)
        # The expression is far quicker than `mask`, and enough for a word of plain letters.
        rough = re.compile(re.escape(self.pattern).replace(BLANK, f"[^ {re.escape(tried)}]"))
        folded = ((word, fold(word, alphabet)) for word in words if len(word) == size)
        return [
            word
            for word, plain in folded
            if rough.fullmatch(plain)
            and not (self.wrong_words and spelling(plain) in self.wrong_words)
            and (plain.isalpha() or mask(plain, tried, alphabet) == self.pattern)
        ]


def spelling(word: str, alphabet: str = "") -> str:
    """Just its letters, which is all that a guess of the whole word must get right."""
    return "".join(filter(is_letter, fold(word, alphabet)))


def board_of(secret: str, letters: str, alphabet: str = "") -> HangmanBoard:
    folded = fold(secret, alphabet)
    return HangmanBoard(
        mask(folded, letters, alphabet), "".join(each for each in letters if each not in folded)
    )


def places(word: str, letter: str, alphabet: str = "") -> tuple[int, ...]:
    """The reply to a letter: where it opens."""
    return tuple(place for place, char in enumerate(fold(word, alphabet)) if char == letter)


def split(
    words: Iterable[str], letter: str, alphabet: str = ""
) -> dict[tuple[int, ...], list[str]]:
    groups = defaultdict(list)
    for word in words:
        groups[places(word, letter, alphabet)].append(word)
    return groups


def evil_group(words: Iterable[str], letter: str, alphabet: str = "") -> list[str]:
    """The largest group. Of equal ones, that which opens the fewest places, so a miss if it can."""
    groups = split(words, letter, alphabet)
    return groups[min(groups, key=lambda opened: (-len(groups[opened]), len(opened), opened))]


def letter_fault(letter: str, alphabet: str) -> Notice | None:
    """Why a normalised line is not one letter of the alphabet."""
    if not letter:
        return Notice("not-one-letter:empty")
    if len(letter) > 1:
        return Notice("not-one-letter:several")
    if not is_letter(letter):
        return Notice("not-one-letter", char=letter)
    return None if letter in alphabet else Notice("not-one-letter:layout", char=letter)


def word_fault(word: str, alphabet: str) -> Notice | None:
    """Why a normalised line is no guess at the whole word."""
    letters = spelling(word)
    if len(letters) < 2 or len(word) > LONGEST_GUESS or not word.isprintable():
        return Notice("not-a-word")
    return next(filter(None, (letter_fault(letter, alphabet) for letter in letters)), None)
