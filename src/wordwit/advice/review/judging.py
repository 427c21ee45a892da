"""Weighing one move against the best one."""

from dataclasses import replace

import numpy as np

from wordwit.advice.appraisal import MOVE_WORK, Appraisal, Value
from wordwit.advice.position import Position
from wordwit.advice.replies import encode
from wordwit.advice.review.lessons import lesson, wasted_clues
from wordwit.advice.review.results import TIE, Merits, Turn
from wordwit.games.tiles.scoring import Row

TURN_WORK = MOVE_WORK // 2


def judge(position: Position, row: Row, opener: str | None = None) -> Turn:
    """An `opener` stands in for the best move, where the book lacks this very position."""
    appraisal = Appraisal(position)
    played = appraisal.value(row.guess, TURN_WORK)
    if opener and not position.booked:
        best = appraisal.value(opener, TURN_WORK)._replace(proven=False)
    else:
        best = appraisal.best_value(TURN_WORK)
    proven = best.proven and (played.proven or best.guess == row.guess)
    last_try = position.tries_left == 1
    if not _is_better(best, played, last_try):
        best = played
    elif best.guess == row.guess:  # the same move, searched further
        played = best
    turn = Turn(
        played=_merits(position, played),
        best_move=_merits(position, best),
        marks=row.marks,
        before=len(position.secrets),
        words_left=position.after(row).candidates,
        luck=_luck(position, row),
        proven=proven,
        last_try=last_try,
    )
    return replace(turn, wasted=wasted_clues(position, turn), lesson=lesson(position, turn))


def _is_better(one: Value, other: Value, last_try: bool) -> bool:
    return one.risk < other.risk - TIE if last_try else one.priced < other.priced - TIE


def _merits(position: Position, value: Value) -> Merits:
    lexicon = position.index.lexicon
    replies = lexicon.replies(value.guess, position.secrets)
    _, sizes = np.unique(replies, return_counts=True)
    chance = float(position.chances[replies == lexicon.all_green].sum())
    return Merits(value.guess, len(sizes), int(sizes.max()), chance, value.mean, value.risk)


def _luck(position: Position, row: Row) -> int:
    """The chance that the secret would have left more words than it did, ties counting half."""
    lexicon = position.index.lexicon
    replies = lexicon.replies(row.guess, position.secrets)
    _, group, sizes = np.unique(replies, return_inverse=True, return_counts=True)
    left = np.where(replies == lexicon.all_green, 0, sizes[group])
    mine = left[replies == encode(row.marks)][0]
    chances = position.chances
    return round(100 * float(chances[left > mine].sum() + chances[left == mine].sum() / 2))
