"""Weighing one move against the best one."""

from dataclasses import replace

import numpy as np

from wordwit.advice.appraisal import appraise
from wordwit.advice.position import Position
from wordwit.advice.review.remarks import remark, wasted_clues
from wordwit.advice.review.results import Turn
from wordwit.games.tiles.scoring import Row


def judge(position: Position, row: Row, hedge: bool) -> Turn:
    """The best move is the assistant's, which knows no more than the player did."""
    appraisal = appraise(position, hedge)
    best = appraisal.best
    played = best if row.guess == best.guess else appraisal.value(row.guess)
    turn = Turn(
        played=appraisal.merits(played),
        best_move=appraisal.merits(best),
        marks=row.marks,
        before=len(position.secrets),
        words_left=[row.guess] if row.won else position.after(row).candidates,
        luck=luck(position, row),
        proven=best.proven and played.proven,
        last_try=position.tries_left == 1,
    )
    wasted = wasted_clues(position, turn)
    return replace(turn, wasted=wasted, remark=remark(position, turn, explained=bool(wasted)))


def luck(position: Position, row: Row) -> int:
    """The chance that the secret would have left more words than it did, ties counting half."""
    replies = position.replies(row.guess)
    _, group, sizes = np.unique(replies, return_inverse=True, return_counts=True)
    left = np.where(replies == position.index.lexicon.all_green, 0, sizes[group])
    # A secret that was not among the possibilities may leave none of them, and yet be to find.
    mine = 0 if row.won else max(1, len(position.after(row).secrets))
    chances = position.chances
    return round(100 * float(chances[left > mine].sum() + chances[left == mine].sum() / 2))
