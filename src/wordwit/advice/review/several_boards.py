"""Weighing a move that goes to several open boards. No search is exact there."""

from dataclasses import replace
from math import prod
from statistics import fmean

import numpy as np

from wordwit.advice.moves import choose
from wordwit.advice.puzzle import Plan
from wordwit.advice.results import Merits
from wordwit.advice.review.judging import judge, luck
from wordwit.advice.review.results import Turn
from wordwit.advice.strategies.baselines import bits_told
from wordwit.advice.variants.boards import Boards
from wordwit.errors import Notice
from wordwit.games.tiles.scoring import Row
from wordwit.words.alphabets import shout


def judge_boards(boards: Boards, row: Row, judged: str, hedge: bool) -> Turn:
    """The word `judged` is the guess, or the secret that it won by rearranging."""
    each_board = zip(boards.positions, row.marks.split("/"), strict=True)
    moves = [(at, Row(row.guess, marks)) for at, marks in each_board if not at.won]
    if len(moves) == 1:
        ((last, own),) = moves
        return replace(judge(last, own._replace(guess=judged), hedge), marks=row.marks)
    advice = choose(boards, Plan(hedge=hedge))
    best = _merits(boards, advice.guess)
    played = best if judged == best.guess else _beside(boards, _merits(boards, judged), best)
    chancy = [luck(at, own) for at, own in moves if len(at.secrets) > 1]
    useless = played.groups == len(moves) and not played.chance and chancy
    return Turn(
        played=replace(played, guess=row.guess),
        best_move=best,
        marks=row.marks,
        before=sum(map(len, boards.unsolved)),
        words_left=[word for at in boards.after(row).open for word in at.candidates],
        luck=round(fmean(chancy or [50])),
        proven=advice.proven and played.chance == 1,
        remark=Notice("remark:nothing-new", guess=shout(row.guess)) if useless else None,
        boards=len(moves),
    )


def _merits(boards: Boards, guess: str) -> Merits:
    lexicon = boards.index.lexicon
    replies = [at.replies(guess) for at in boards.open]
    sizes = [np.unique(each, return_counts=True)[1] for each in replies]
    misses = (
        1 - at.chances[each == lexicon.all_green].sum()
        for at, each in zip(boards.open, replies, strict=True)
    )
    groups, largest = sum(map(len, sizes)), int(max(map(np.max, sizes)))
    return Merits(guess, groups, largest, float(1 - prod(misses)), *boards.prospect(guess))


def _beside(boards: Boards, played: Merits, best: Merits) -> Merits:
    """While much is unknown, the estimate hardly tells a poor guess from a good one.

    But one that tells nothing and cannot win throws away a whole guess, so one that tells a share
    of what the best does is taken to throw away at least the rest.
    """
    told, most = (sum(bits_told(at, move.guess) for at in boards.open) for move in (played, best))
    waste = (1 - told / most) * (1 - played.chance) if told < most else 0
    return replace(played, expected=max(played.expected, best.expected + waste))
