"""From what a user says of a game's words to the vocabulary and the odds that advice goes by."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, get_args

from wordwit.advice.puzzle import Odds, Puzzle, Vocabulary
from wordwit.errors import BadInput, Notice, Setting, require_choice, tell
from wordwit.games.tiles.dictionary import Dictionary

if TYPE_CHECKING:
    from wordwit.words.reading import AnyList, Reading

NAMED = 5  # of the words that were skipped


def advised(
    puzzle: Puzzle,
    vocabulary: Vocabulary | None = None,
    weights: AnyList | None = None,
    past: AnyList | None = None,
    columns: Sequence[str] = (),
) -> Puzzle:
    """The puzzle as a player wants advice on it: by default in familiar words, if the list has any.

    A list is a path, a `ListText`, words or a mapping.
    """
    dictionary = puzzle.dictionary
    if vocabulary is None:
        vocabulary = "familiar" if dictionary.familiar else "all"
    require_choice("vocabulary", vocabulary, get_args(Vocabulary))
    if vocabulary == "familiar" and not dictionary.familiar:
        raise BadInput("bad-combination:vocabulary", option=Setting("vocabulary", vocabulary))
    odds = Odds(
        () if weights is None else _weights(weights, dictionary, columns),
        frozenset() if past is None else _past(past, dictionary, columns),
    )
    return replace(puzzle, vocabulary=vocabulary, odds=odds)


def _weights(
    given: AnyList, dictionary: Dictionary, columns: Sequence[str]
) -> tuple[tuple[str, float], ...]:
    from wordwit.words.reading import read_weights

    reading = read_weights(given, equations=not dictionary.rules.has_language, columns=columns)
    weights: dict[str, float] = defaultdict(float)
    for entry, word in _listed(reading, dictionary, "weights").items():
        weights[word] += reading.weights[entry]
    if not any(weights.values()):
        raise BadInput("no-known-secrets:weights", option=Setting("weights"))
    return tuple(sorted(weights.items()))


def _past(given: AnyList, dictionary: Dictionary, columns: Sequence[str]) -> frozenset[str]:
    from wordwit.words.reading import read_words

    if isinstance(given, list | tuple | set | frozenset) and not given:
        return frozenset()
    equations = not dictionary.rules.has_language
    reading = read_words(
        given, equations=equations, length=dictionary.length, name="past", columns=columns
    )
    return frozenset(_listed(reading, dictionary, "past").values())


def _listed(reading: Reading, dictionary: Dictionary, name: str) -> dict[str, str]:
    """The listed word for each entry that has one.

    Words of other lengths go unmentioned, since one file may serve for every length.
    """
    for notice in reading.notices:
        if notice.key != "list-read:frequencies":  # nobody expects those of past answers to be used
            tell(notice)
    fitting = [word for word in reading.entries if len(word) == dictionary.length]
    listed = {entry: word for entry in fitting if (word := dictionary.clean(entry)) in dictionary}
    if unlisted := [
        word for word in (fitting if listed else reading.entries) if word not in listed
    ]:
        words = ", ".join(unlisted[:NAMED]) + "…" * (len(unlisted) > NAMED)
        tell(Notice("skipped-unlisted", count=len(unlisted), option=Setting(name), words=words))
    return listed
