"""Small positions solved exactly: the least chance of losing, and then the fewest guesses.

The engine's exact search knows only equally likely secrets, all won in time. This one is far slower
and takes any weights. A lost game is played on to the end, and its guesses count.
"""

from collections import defaultdict
from math import inf

import numpy as np

from wordwit.advice.arrays import Counts, Replies
from wordwit.advice.lookahead import Cost, Lookahead
from wordwit.advice.position import Position
from wordwit.advice.replies import decode
from wordwit.games.tiles.scoring import Row
from wordwit.watch import watch

MOST_SECRETS = 24
# Its steps in the exact search's unit of work: a position, each of its replies, and a guess.
POSITION_WORK, REPLY_WORK, GUESS_WORK = 250_000, 12, 12_000

Group = tuple[int, ...]  # secrets, the heaviest first


class _OutOfWork(Exception):
    pass


class Endgame:
    """Calls share what they learn, and give None when their work runs out."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._chances = dict(zip(position.secrets.tolist(), position.chances.tolist(), strict=True))
        # Under these rules two ways to reach the same words may leave different guesses.
        self._narrowing = position.puzzle.mode.rule in ("hard", "ultra")
        self._solved: dict[tuple[Group, int, bytes], Cost] = {}
        self._work = 0

    def best(self, work: int) -> tuple[int, Cost] | None:
        """Of equally good guesses, the one with the lowest floor."""
        self._work = work
        try:
            return self._best(self._position)
        except _OutOfWork:
            return None

    def cost(self, guess: int, work: int) -> Cost | None:
        position, self._work = self._position, work
        secrets = position.secrets[np.argsort(-position.chances, kind="stable")]
        replies = position.index.lexicon.replies(position.index.word(guess), secrets)
        try:
            return self._cost(position, guess, secrets.tolist(), replies.tolist(), inf)
        except _OutOfWork:
            return None

    def _best(self, at: Position) -> tuple[int, Cost]:
        watch().check()
        self._spend(POSITION_WORK + REPLY_WORK * len(at.secrets) * len(at.legal))
        ahead = Lookahead.for_winning(at)
        (guesses, floors), secrets = ahead.hopes(), ahead.secrets.tolist()
        floors = floors * sum(self._chances[secret] for secret in secrets)

        def replies_to(count: int) -> Replies:
            return at.index.lexicon.table(ahead.secrets, guesses[:count]).T

        best, least = 0, self._cost(at, int(guesses[0]), secrets, replies_to(1)[0].tolist(), inf)
        replies = replies_to(max(1, int(np.sum(floors < least.priced() - 1e-7))))
        for place in self._unlike(replies).tolist()[1:]:
            ceiling = least.priced()
            if floors[place] >= ceiling:
                break
            cost = self._cost(at, int(guesses[place]), secrets, replies[place].tolist(), ceiling)
            if cost.priced() < ceiling:
                best, least = place, cost
        return int(guesses[best]), least

    def _unlike(self, replies: Replies) -> Counts:
        """The rows of [guess][secret], less any that splits the secrets as an earlier one does."""
        if self._narrowing or len(replies) == 1:
            return np.arange(len(replies))
        self._spend(REPLY_WORK * replies.size * replies.shape[1] // 4)
        # Each secret is labelled with the first one of its group, unless it is the guess itself.
        labels = (replies[:, :, None] == replies[:, None, :]).argmax(axis=2).astype(np.int8)
        labels[replies == self._position.index.lexicon.all_green] = -1
        splits = np.ascontiguousarray(labels).view(f"V{labels.shape[1]}").ravel()
        return np.sort(np.unique(splits, return_index=True)[1])

    def _cost(
        self, at: Position, guess: int, secrets: list[int], replies: list[int], ceiling: float
    ) -> Cost:
        """Exact if it is priced below the ceiling. It starts as a floor, and rises by groups."""
        self._spend(GUESS_WORK)
        groups = defaultdict(list)
        for secret, reply in zip(secrets, replies, strict=True):
            if secret != guess:
                groups[reply].append(secret)
        floors = {reply: self._floor(group, at.tries_left - 1) for reply, group in groups.items()}
        mean = sum(self._chances[secret] for secret in secrets)
        mean += sum(floor.mean for floor in floors.values())
        risk = sum(floor.risk for floor in floors.values())
        if at.tries_left == 1:
            risk = sum(self._chances[secret] for secret in secrets if secret != guess)
        for reply, group in sorted(groups.items(), key=lambda item: -len(item[1])):
            if len(group) <= 2 or Cost(mean, risk).priced() >= ceiling:
                break
            cost = self._after(at, guess, reply, tuple(group))
            mean += cost.mean - floors[reply].mean
            risk += cost.risk - floors[reply].risk
        return Cost(mean, risk)

    def _floor(self, group: list[int], tries: int) -> Cost:
        """The heaviest word won at once and all the others next: exact for one word or two."""
        others = sum(self._chances[secret] for secret in group[1:])
        return Cost(self._chances[group[0]] + 2 * others, others if tries == 1 else 0)

    def _after(self, at: Position, guess: int, reply: int, group: Group) -> Cost:
        def position() -> Position:
            word = at.index.word(guess)
            return at.after(Row(word, decode(reply, len(word))))

        narrowed = position() if self._narrowing else None
        if narrowed:
            self._spend(POSITION_WORK // 2)
        key = (group, max(0, at.tries_left - 1), narrowed.legal.tobytes() if narrowed else b"")
        if key not in self._solved:
            self._solved[key] = self._best(narrowed or position())[1]
        return self._solved[key]

    def _spend(self, work: int) -> None:
        self._work -= work
        if self._work < 0:
            raise _OutOfWork
