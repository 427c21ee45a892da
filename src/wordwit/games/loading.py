"""Choosing the dictionary that a game, a language, a length and a user's lists call for."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from os import PathLike

from wordwit.errors import BadInput, Notice, Setting, clash, require_choice
from wordwit.games.registry import tile_rules
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.rules import WORDLE, TileRules
from wordwit.words.alphabets import fold
from wordwit.words.languages import LANGUAGES, language_spelling

WordList = str | PathLike[str] | Iterable[str]
Report = Callable[[Notice], None]

OWN_LENGTHS = range(2, 16)


def ignore(notice: Notice) -> None:
    pass


@lru_cache(maxsize=8)
def bundled_dictionary(rules: TileRules, lang: str, length: int) -> Dictionary:
    lengths = rules.lengths(lang)
    if length not in lengths:
        raise BadInput("bad-length", length=length, least=lengths[0], most=lengths[-1])
    return Dictionary(*rules.lists(lang, length), rules, lang, bundled=True)


def require_one_source(words: object, answers: object, guesses: object) -> None:
    """`words` stands for both of the others."""
    if words is not None and (answers is not None or guesses is not None):
        raise clash(Setting("words"), Setting("answers" if answers is not None else "guesses"))


def load_dictionary(
    game: str = WORDLE.name,
    lang: str = "en",
    length: int | None = None,
    *,
    words: WordList | None = None,
    answers: WordList | None = None,
    guesses: WordList | None = None,
    columns: Sequence[str] = (),
    report: Report = ignore,
) -> Dictionary:
    """A list is a file's path, or the words themselves. `report` hears what was skipped."""
    rules = tile_rules(game)
    require_choice("lang", lang, LANGUAGES)
    require_one_source(words, answers, guesses)
    if words is not None:
        answers, guesses = words, ()
    if answers is None and guesses is None:
        return bundled_dictionary(rules, lang, rules.usual_length if length is None else length)
    if length is not None and length not in OWN_LENGTHS:
        raise BadInput("bad-length", length=length, least=OWN_LENGTHS[0], most=OWN_LENGTHS[-1])

    given = {"answers": answers, "guesses": guesses}
    own = {
        name: _read_list(source, name, rules, length, columns, report)
        for name, source in given.items()
        if source is not None
    }
    length = _chosen_length(next(iter(own.values()))[0], length, rules.usual_length)
    secrets, legal = (
        _of_length(own[name][0], length, report) if name in own else None for name in given
    )
    language = language_spelling("".join(secrets or legal or []), lang)
    lang = language.code if language else lang
    if secrets is None:
        secrets = list(bundled_dictionary(rules, lang, length).answers)
    if legal is None:
        fits = (language or rules.symbols) and length in rules.lengths(lang)
        legal = list(bundled_dictionary(rules, lang, length).guesses) if fits else []
    legal += [word for _, marked in own.values() for word in marked if len(word) == length]
    # A guess with a secret's very tiles is that secret.
    taken = set(map(fold, secrets))
    return Dictionary.of(secrets, (word for word in legal if fold(word) not in taken), rules, lang)


def read_secrets(
    source: WordList,
    dictionary: Dictionary,
    report: Report = ignore,
    *,
    columns: Sequence[str] = (),
) -> list[str]:
    """A list of secrets to play against."""
    secrets, _ = _read_list(source, "secrets", dictionary.rules, dictionary.length, columns, report)
    return _of_length(list(map(dictionary.clean, secrets)), dictionary.length, report)


def _read_list(
    source: WordList,
    name: str,
    rules: TileRules,
    length: int | None,
    columns: Sequence[str],
    report: Report,
) -> tuple[list[str], list[str]]:
    """Its entries, and those that it marks as only guesses."""
    from wordwit.words.reading import read_words

    try:
        reading = read_words(
            source, equations=not rules.has_language, length=length, name=name, columns=columns
        )
    except BadInput:
        if isinstance(source, str | PathLike):
            raise
        return [], []  # the caller knows whether a list from Python may be empty
    for notice in reading.notices:
        report(notice)
    lists = reading.entries, reading.guesses
    entries, guesses = ([word for word in words if not rules.fault(word)] for words in lists)
    if false := sum(map(len, lists)) - len(entries) - len(guesses):
        report(Notice("skipped-false-equations", count=false))
    return entries, guesses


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
