"""Which secrets and probes the search is given, so that its table stays small."""

import numpy as np

from wordwit.advice.arrays import Words
from wordwit.advice.groups import group_counts
from wordwit.advice.position import Position

# The bytes of a table.
LARGEST_TABLE = 32 << 20
# Rarer words are counted only while the table stays within so many bytes.
LARGEST_HEDGE = 3 << 20
# Probes are chosen by how they split about this many of the secrets.
SAMPLE = 100


def can_search(position: Position) -> bool:
    return _size(position, position.secrets, position.secrets) <= LARGEST_TABLE


def with_rarer_words(position: Position) -> Words:
    """All the words that fit, or if they are too many, the likelier."""
    puzzle, index, fitting = position.puzzle, position.index, position.fitting
    # Only the bundled lists are known to lack the secrets of other games, and an opener is too far
    # from them to care.
    open_ended = puzzle.dictionary.bundled and puzzle.mode.rule != "answers"
    if open_ended and (position.rows or puzzle.known) and len(fitting) > len(position.secrets):
        likelier = fitting[index.is_answer[fitting] | index.is_everyday[fitting]]
        for words in (fitting, likelier):
            if len(words) and _size(position, words, position.legal) <= LARGEST_HEDGE:
                return words
    return position.secrets


def probes_for(position: Position, secrets: Words) -> tuple[Words, bool]:
    """The legal words that there is room for, and whether the best of all is sure to be one."""
    if len(secrets) <= 2:  # no probe beats one of two secrets
        return secrets, True
    legal = position.legal
    if _size(position, secrets, legal) <= LARGEST_TABLE:
        return legal, True
    sample = secrets[:: 1 + len(secrets) // SAMPLE]
    groups = position.index.lexicon.measured(sample, legal, group_counts)
    room = max(0, LARGEST_TABLE // _size(position, secrets, legal[:1]) - len(secrets))
    return np.union1d(secrets, legal[np.argsort(-groups, kind="stable")[:room]]), False


def _size(position: Position, secrets: Words, guesses: Words) -> int:
    return len(secrets) * len(guesses) * position.index.lexicon.reply_type.itemsize
