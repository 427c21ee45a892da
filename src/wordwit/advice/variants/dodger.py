"""The host that dodges. Its replies are foreseeable, so a win is one line of play, not a tree."""

from math import ceil

import numpy as np

from wordwit.advice.arrays import Counts, Replies, Words
from wordwit.advice.groups import group_sizes
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Plan
from wordwit.advice.replies import decode
from wordwit.advice.results import Choice, Ranked
from wordwit.advice.strategies.greedy import ranked_choice
from wordwit.advice.variants.ranking import strategies
from wordwit.advice.variants.shortlist import AFFORDABLE, promising
from wordwit.games.tiles.hosts import dodging_order
from wordwit.games.tiles.scoring import Row

# Replies that one search may compute, and the least that a position counts for.
WORK, LEAST_WORK = AFFORDABLE, 100_000
# How many guesses it tries in a position that is more than three turns from the win.
WIDTH = 40
# A longer win is left as it is: the budget would not reach even its last few turns.
DEEPEST = 30


def _choose(position: Position, plan: Plan, among: Words | None) -> Choice:
    """The dodger's replies are true of every word that it keeps, so the position is honest."""
    if among is None and plan.strategy == "eliminate":
        among = position.secrets
    moves = Moves(position, among)
    if plan.strategy == "optimal":
        return _shortest(moves, plan.top)
    left = moves.left[: plan.top]
    # Nothing beats winning now, or next turn when the host can still dodge.
    proven = bool(left[0] == 1)
    scores = len(position.secrets) - left
    return ranked_choice(position.index, moves.guesses[: plan.top], scores, proven)


STRATEGIES = strategies(
    _choose, {"eliminate": "eliminated", "probe": "eliminated", "optimal": "guesses"}
)


class Moves:
    """The guesses of a position, those that leave the host fewest words first."""

    def __init__(self, position: Position, among: Words | None = None) -> None:
        lexicon, secrets = position.index.lexicon, position.secrets
        given = secrets if among is None and len(secrets) == 1 else among
        guesses = promising(lexicon, secrets, position.legal if given is None else given)
        groups, largest, squares = lexicon.measured(secrets, guesses, _splits)
        count = len(secrets)
        self.complete = len(guesses) == len(position.legal)
        self.work = max(LEAST_WORK, count * len(guesses) * lexicon.reply_type.itemsize)
        # Two bounds, if `complete`. The words and the legal guesses only dwindle, so no later
        # guess makes more groups or rules out more words. The nameable ones may grow.
        self.most_groups = int(groups.max()) if self.complete else lexicon.all_green + 1
        self.fewest_turns = 1 + ceil((count - 1) / max(1, count - largest.min()))

        possible = np.isin(guesses, secrets, kind="table")
        familiar = position.index.is_answer[guesses]
        order = np.lexsort((~familiar, ~possible, squares, largest))
        if given is None and (named := np.isin(guesses, position.nameable, kind="table")).any():
            order = order[named[order]]
        self.position, self.guesses = position, guesses[order]
        self.left = largest[order]

    def dodged(self, guess: int) -> Position:
        position, word = self.position, self.position.index.word(guess)
        replies = position.index.lexicon.replies(word, position.secrets)
        replies, sizes = np.unique(replies, return_counts=True)
        tied = (decode(reply, len(word)) for reply in replies[sizes == sizes.max()].tolist())
        return position.after(
            Row(
                word,
                min(tied, key=lambda marks: dodging_order(marks, 0, position.puzzle.mode.old_ties)),
            )
        )


def _splits(table: Replies) -> Counts:
    """For each guess: its number of groups, the largest, and the sum of their squares."""
    sizes = group_sizes(table)
    squares = np.einsum("ij,ij->i", sizes, sizes)
    return np.array([np.count_nonzero(sizes, axis=1), sizes.max(axis=1), squares])


class WinSearch:
    """A search for a win within some guesses. While it is `thorough`, failing is a proof."""

    def __init__(self) -> None:
        self.work = 0
        self.thorough = True

    def win(self, moves: Moves, turns: int) -> list[int] | None:
        """The guesses of a win that rules some word out at every turn but the last."""
        secrets = moves.position.secrets
        if turns < 2 or (moves.complete and turns < moves.fewest_turns):
            return None
        self.thorough &= moves.complete
        # The host keeps at least an even share, and the last guess needs one word left.
        most = min(len(secrets) - 1, moves.most_groups ** (turns - 2))
        for tried, guess in enumerate(moves.guesses[moves.left <= most].tolist()):
            if tried and (self.work > WORK or (tried >= WIDTH and turns > 3)):
                self.thorough = False
                break
            after = Moves(moves.dodged(guess))
            self.work += after.work
            if len(after.position.secrets) == 1:
                return [guess, int(after.guesses[0])]
            if rest := self.win(after, turns - 1):
                return [guess, *rest]
        return None


def _shortest(moves: Moves, top: int) -> Choice:
    """Take the greedy win, then look for ever shorter ones."""
    position = moves.position
    greedy = position.index.word(moves.guesses[0])
    if len(moves.guesses) > 1 and moves.fewest_turns > DEEPEST:
        return Choice(greedy, False, lambda: [Ranked(greedy, len(_greedy_win(moves)))])
    line, search = _greedy_win(moves), WinSearch()
    if len(line) > DEEPEST:
        return Choice(greedy, False, lambda: [Ranked(greedy, len(line))])
    while shorter := search.win(moves, len(line) - 1):
        line, search = shorter, WinSearch()
    best = Ranked(position.index.word(line[0]), len(line))

    def rank() -> list[Ranked]:
        rivals = moves.guesses[moves.guesses != line[0]][: top - 1]
        lines = sorted((_greedy_win(Moves(position, rival)) for rival in rivals[:, None]), key=len)
        longer = (each for each in lines if len(each) >= len(line))
        return [best, *(Ranked(position.index.word(each[0]), len(each)) for each in longer)]

    return Choice(best.guess, search.thorough, rank)


def _greedy_win(moves: Moves) -> list[int]:
    """Once its budget is spent, it plays the first word that is left at every turn."""
    line, work = [int(moves.guesses[0])], 0
    while not (after := moves.dodged(line[-1])).won:
        moves = Moves(after, None if work < WORK else after.secrets[:1])
        work += moves.work
        line.append(int(moves.guesses[0]))
    return line
