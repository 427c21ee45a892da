"""Reading a typed guess, and the tests for a legal one."""

from collections.abc import Iterator, Sequence

from wordwit.errors import BadInput, Notice
from wordwit.games.clues import Clues, Rule
from wordwit.games.equations import equation_fault, tidy
from wordwit.games.tiles import Row, Scoring
from wordwit.words.alphabets import QUOTES, is_letter, mend_lookalikes, normalize, shout
from wordwit.words.dictionary import Dictionary, GameName


def clean(text: str, game: GameName) -> str:
    """A typed guess, spelled as the dictionary spells."""
    word = normalize(text).strip(QUOTES)
    return tidy(word) if game == "nerdle" else mend_lookalikes(word)


def shape_faults(guess: str, dictionary: Dictionary) -> Iterator[Notice]:
    """Why the guess cannot even be laid on the board."""
    nerdle = dictionary.game == "nerdle"
    for char in [char for char in guess if char not in dictionary.alphabet][:1]:
        if nerdle:
            yield Notice("not-letters:symbols", char=char)
        else:
            yield Notice("not-letters:layout" if is_letter(char) else "not-letters", char=char)
    if len(guess) != dictionary.length:
        key = "wrong-length:symbols" if nerdle else "wrong-length"
        yield Notice(key, length=dictionary.length, found=len(guess))


def meaning_fault(guess: str, dictionary: Dictionary) -> Notice | None:
    """Why the guess is not a word, or not a true equation."""
    if dictionary.game == "nerdle":
        return equation_fault(guess)
    return None if guess in dictionary else Notice("not-in-dictionary", word=shout(guess))


def rule_objections(guess: str, rows: Sequence[Row], rule: Rule, scoring: Scoring) -> list[Notice]:
    """The clues that the rule obliges this guess to use, and that it does not."""
    if rule == "any":
        return []
    clues = Clues(rows, scoring)
    return clues.hard_objections(guess) if rule == "hard" else clues.ultra_objections(guess)


def checked(text: str, dictionary: Dictionary, *, listed: bool = False) -> str:
    """A guess made elsewhere. Other games know other words, so it need not be `listed` here."""
    guess = clean(text, dictionary.game)
    fault = next(shape_faults(guess, dictionary), None)
    if not fault and (listed or dictionary.game == "nerdle"):
        fault = meaning_fault(guess, dictionary)
    if fault:
        raise BadInput("bad-guess", text=text, fault=fault)
    return guess
