"""Allowing for a secret that is only on the guess list: other games have other answers."""

import numpy as np

from wordwit.advice.appraisal import MOVE_WORK, Appraisal, Value
from wordwit.advice.arrays import Words
from wordwit.advice.lookahead import Lookahead
from wordwit.advice.position import Position

# What a lost game is reckoned to cost, in guesses.
PRICE_OF_LOSS = 100.0
# Secrets squared, times guesses: the largest look ahead that takes about a second.
AFFORDABLE = 1.2e10


def hedged_secrets(position: Position) -> Words | None:
    """The words to allow for, if the hedge applies: all that fit, or if too many, the likelier."""
    puzzle, fitting = position.puzzle, position.fitting
    if not puzzle.dictionary.bundled or puzzle.mode.rule == "answers":
        return None
    if not (position.rows or puzzle.known) or len(fitting) == len(position.secrets):
        return None
    index = position.index
    likelier = fitting[index.is_answer[fitting] | index.is_everyday[fitting]]
    most = AFFORDABLE / len(position.legal) / index.lexicon.reply_type.itemsize
    return next((words for words in (fitting, likelier) if 0 < len(words) ** 2 <= most), None)


def hedged_move(appraisal: Appraisal, secrets: Words, best: Value) -> Value:
    """The best move for all these secrets that is as safe for the answers as `best` is."""
    position, index = appraisal.position, appraisal.position.index
    ahead = Lookahead(position, secrets, index.weights[secrets], PRICE_OF_LOSS)
    first, others = index.numbers([best.guess]), ahead.shortlist()
    for word in index.words(ahead.cheapest_first(np.append(first, others[others != first]))):
        if word == best.guess:
            break
        if move := appraisal.safe_value(word, MOVE_WORK // 4):
            return move
    return best
