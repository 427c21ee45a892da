"""Choosing the dictionary that a game, a language, a length and a user's lists call for."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from os import PathLike
from pathlib import Path

from wordwit.errors import BadInput, Notice
from wordwit.games import nerdle
from wordwit.games.equations import equation_fault
from wordwit.games.guesses import clean
from wordwit.words import bundled
from wordwit.words.alphabets import ALPHABETS
from wordwit.words.dictionary import Dictionary, GameName

WordList = str | PathLike[str] | Iterable[str]
Report = Callable[[Notice], None]

USUAL_LENGTH = {"wordle": 5, "nerdle": 8}
OWN_LENGTHS = range(2, 16)


def _ignore(notice: Notice) -> None:
    pass


def bundled_lengths(game: GameName) -> list[int]:
    return list(nerdle.LENGTHS if game == "nerdle" else bundled.LENGTHS)


@lru_cache(maxsize=8)
def bundled_dictionary(game: GameName, lang: str, length: int) -> Dictionary:
    lengths = bundled_lengths(game)
    if length not in lengths:
        raise BadInput("bad-length", length=length, least=lengths[0], most=lengths[-1])
    if game == "nerdle":
        answers = guesses = nerdle.nerdle_answers(length)
    else:
        answers = bundled.bundled_answers(lang, length)
        guesses = bundled.bundled_guesses(lang, length)
    return Dictionary(answers, guesses, game, lang, bundled=True)


def load_dictionary(
    game: GameName = "wordle",
    lang: str = "en",
    length: int | None = None,
    *,
    words: WordList | None = None,
    answers: WordList | None = None,
    guesses: WordList | None = None,
    report: Report = _ignore,
) -> Dictionary:
    """A list is a file's path, or the words themselves. `report` hears what was skipped."""
    if words is not None:
        if answers is not None or guesses is not None:
            other = "--answers" if answers is not None else "--guesses"
            raise BadInput("bad-combination", first="--words", second=other)
        answers, guesses = words, ()
    if answers is None and guesses is None:
        return bundled_dictionary(game, lang, USUAL_LENGTH[game] if length is None else length)
    if length is not None and length not in OWN_LENGTHS:
        raise BadInput("bad-length", length=length, least=OWN_LENGTHS[0], most=OWN_LENGTHS[-1])

    own = [None if each is None else _read_list(each, game, report) for each in (answers, guesses)]
    leading = next(each for each in own if each is not None)
    length = _chosen_length(leading, length, USUAL_LENGTH[game])
    secrets, legal = (None if each is None else _of_length(each, length, report) for each in own)
    spoken = _language_of(secrets or legal or [], lang) if game == "wordle" else lang
    if secrets is None:
        secrets = list(bundled_dictionary(game, spoken or lang, length).answers)
    if legal is None:
        fits = spoken and length in bundled_lengths(game)
        legal = list(bundled_dictionary(game, spoken or lang, length).guesses) if fits else []
    return Dictionary.of(secrets, legal, game, spoken or lang)


def read_secrets(source: WordList, dictionary: Dictionary, report: Report = _ignore) -> list[str]:
    """A list of secrets to play against."""
    return _of_length(_read_list(source, dictionary.game, report), dictionary.length, report)


def _read_list(source: WordList, game: GameName, report: Report) -> list[str]:
    if isinstance(source, str | PathLike):
        from wordwit.words.reading import read_words

        reading = read_words(Path(source), equations=game == "nerdle")
        for notice in reading.notices:
            report(notice)
        entries = list(reading.entries)
    else:
        entries = [clean(word, game) for word in source]
    if game == "wordle":
        return entries
    true = [entry for entry in entries if not equation_fault(entry)]
    if len(true) < len(entries):
        report(Notice("skipped-false-equations", count=len(entries) - len(true)))
    return true


def _of_length(words: list[str], length: int, report: Report) -> list[str]:
    kept = [word for word in words if len(word) == length]
    if words and not kept:
        raise BadInput("no-such-length", length=length, lengths=sorted(set(map(len, words))))
    if len(kept) < len(words):
        report(Notice("skipped-other-lengths", count=len(words) - len(kept), length=length))
    return kept


def _chosen_length(words: list[str], asked: int | None, usual: int) -> int:
    lengths = set(map(len, words)).intersection(OWN_LENGTHS)
    if not lengths:
        raise BadInput("no-words")
    if asked is not None:
        return asked
    return lengths.pop() if len(lengths) == 1 else usual


def _language_of(words: list[str], preferred: str) -> str | None:
    """The bundled language whose alphabet spells all these words."""
    used = set("".join(words))
    return next((lang for lang in (preferred, *ALPHABETS) if used.issubset(ALPHABETS[lang])), None)
