"""The one search behind all advice: the cheapest way to find a secret, from a table of replies.

A secret that takes `n` guesses costs its weight times `price(n)`, and a strategy costs the sum over
all the secrets. Goals and limits on tries are just prices. All of these are whole numbers, and the
budget is counted in work, so every machine finds the same move.

It is a branch and bound with a memo. After a guess, each group can give up only one secret to the
next guess, at best its heaviest; that is the guess's *first bound*, and guesses are tried in its
order. The search runs in ever broader passes, and a position that holds little of the weight gets
little of the breadth. So a good move is there at once, and with enough work it is proven.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from itertools import islice
from math import inf, isqrt
from operator import mul
from typing import NamedTuple, Self

import numpy as np

from wordwit.advice.arrays import Flags, Replies, Weights
from wordwit.advice.groups import repeated_weight
from wordwit.watch import watch

# What each step counts as, in a unit of work that is a nanosecond or two.
LOOK_WORK, CELL_WORK, GUESS_WORK, SECRET_WORK = 30_000, 2, 6_000, 600
# Each pass is this many times as broad as the one before.
WIDENING = 4
# Past this many guesses the secrets are just played in turn, which keeps the recursion shallow.
DEEPEST = 100
# The first bounds of a position with more secrets than this are kept, up to so many in all.
MANY, KEPT = 8, 4_000_000

Cost = int | float  # a whole number, or infinity
Secrets = tuple[int, ...]
ALL = -1  # as a set of guesses, in which bit `g` stands for guess `g`


@dataclass(frozen=True)
class Table:
    """A game as the search sees it. Guess `i` wins for secret `i`, which may always be played."""

    replies: Replies  # [secret][guess]
    weights: Sequence[int]  # of the secrets, which are in falling order of them
    probes: Flags  # the guesses that may be played though they cannot win
    # From a guess and its reply to the guesses that stay legal after them, as bits.
    rule: Callable[[int, int], int] | None = None
    name: Callable[[int], str] = str  # of a guess


class Move(NamedTuple):
    """A first guess, with the cost of the best strategy found for it and a bound on any other."""

    guess: int
    cost: Cost
    floor: Cost


class _State(NamedTuple):
    secrets: Secrets
    played: int
    legal: int
    due: tuple[int, ...]  # the fixed guesses still to come


@dataclass(slots=True)
class _Node:
    """What is known of a state. Always `floor <= hope <= cost`."""

    floor: Cost  # no strategy costs less
    hope: Cost  # none that a pass of this `breadth` can find does
    cost: Cost  # of the best one found, which starts with `guess`
    guess: int
    breadth: int = 0
    doubt: Cost = 0  # how far its hope stood above its floor after the last pass


class _OutOfWork(Exception):
    pass


class Search:
    """Calls share what they learn, and that survives one that is stopped.

    `price` must never fall. The first guess is one of `among`, if that is given. The `fixed`
    guesses come first; a later one is skipped if the rule forbids it, and all are once the secret
    is known or only one of the `tries` is left.
    """

    def __init__(
        self,
        table: Table,
        price: Callable[[int], int],
        among: Flags | None = None,
        fixed: Sequence[int] = (),
        tries: int = 0,
    ) -> None:
        self._table, self._among, self._tries = table, among, tries
        self._weight_of = list(table.weights).__getitem__
        self._weights = np.array(table.weights, np.float64)
        self._prices = [price(count) for count in range(len(table.weights) + len(fixed) + 4)]
        self._total = sum(table.weights)
        self._start = _State(tuple(range(len(table.weights))), 0, ALL, tuple(fixed))
        self._nodes: dict[_State, _Node] = {}
        self._openers: dict[int, _Node] = {}
        self._kept: dict[tuple[Secrets, int | None], Weights] = {}  # the latest used is last
        self._breadth, self._unit, self._limit, self._watch = 1, 1, inf, watch()
        self.work = 0

    @property
    def nodes(self) -> int:
        """How many positions it has met."""
        return len(self._nodes)

    def instead(self, fixed: Sequence[int]) -> Self:
        """The search with as many other fixed guesses. The two share what they learn."""
        other = copy(self)
        other._start, other._openers = self._start._replace(due=tuple(fixed)), {}
        return other

    def run(
        self, count: int = 1, work: float = inf, sure: int = 1, below: Cost = inf, unit: int = 1
    ) -> bool:
        """Look for the `count` best first guesses that cost less than `below`. True if proven.

        However little the `work`, the `sure` most promising guesses get a strategy. Costs are
        compared in whole `unit`s: with the price of a loss, all the work goes to avoiding losses.
        """
        if unit != self._unit:
            for node in self._nodes.values():
                node.breadth = 0
        limit, self._breadth, self._unit = self.work + work, 1, unit
        self._limit, self._watch = inf, watch()
        self._open(min(count, sure), count, below)
        self._limit = limit
        with suppress(_OutOfWork):
            while self._breadth <= WIDENING * len(self._table.probes) * self._total:
                if self._open(2 * self._breadth + count, count, below):
                    return True
                self._breadth *= WIDENING
        return False

    def moves(self) -> list[Move]:
        """The first guesses that have a strategy, best first. Of equals, the most promising."""
        found = (Move(guess, node.cost, node.floor) for guess, node in self._openers.items())
        return sorted((move for move in found if move.cost < inf), key=lambda move: move.cost)

    def first_bounds(self) -> Iterator[tuple[Cost, int]]:
        """Every first guess that tells something, after its first bound, the lowest first."""
        for bound, guess in self._guesses(self._start):
            if guess is not None and self._may_open(guess):
                yield bound, guess

    def floor(self) -> Cost:
        """No strategy costs less, by all that is known so far."""
        floor: Cost = inf
        for bound, guess in self.first_bounds():
            if bound >= floor:
                break
            known = self._openers[guess].floor if guess in self._openers else bound
            floor = min(floor, max(known, self._try(self._opening(guess), guess, 0)[0]))
        return floor

    def games(self, opener: int) -> list[tuple[int, ...]]:
        """The best strategy found for a first guess: for each secret, the guesses that find it."""
        games: list[tuple[int, ...]] = [()] * len(self._start.secrets)
        waiting: list[tuple[_State, tuple[int, ...]]] = [(self._opening(opener), ())]
        while waiting:
            state, before = waiting.pop()
            node = self._nodes.get(state)
            guess = state.due[0] if state.due else node.guess if node else state.secrets[0]
            game = (*before, guess)
            if guess in state.secrets:
                games[guess] = game
            for reply, group in self._groups(state.secrets, guess):
                if len(group) == 1:
                    games[group[0]] = (*game, group[0])
                else:
                    waiting.append((self._after(state, guess, reply, group), game))
        return games

    def _open(self, width: int, count: int, below: Cost) -> bool:
        """One pass over the `width` most promising first guesses. True if it left no doubt."""
        # The leaders go first, since what they gain makes the others quicker to rule out.
        for move in self.moves()[:count]:
            state = self._opening(move.guess)
            self._solve(state, self._node(state), below)
        doubt: Cost = inf
        ceiling = self._ceiling(count, below)
        for bound, guess in self._guesses(self._start):
            if bound >= ceiling or not width:
                doubt = min(doubt, bound)
                break
            if guess is None or not self._may_open(guess):
                continue
            width -= 1
            state = self._opening(guess)
            node = self._openers[guess] = self._node(state)
            cost = node.cost
            self._solve(state, node, ceiling)
            if node.cost < cost:
                ceiling = self._ceiling(count, below)
            if node.floor < node.cost:
                doubt = min(doubt, node.floor)
        return doubt >= ceiling

    def _may_open(self, guess: int) -> bool:
        return self._among is None or bool(self._among[guess])

    def _ceiling(self, count: int, below: Cost) -> Cost:
        moves = self.moves() if len(self._openers) >= count else []
        return self._bar(below, moves[count - 1].cost) if len(moves) >= count else below

    def _bar(self, ceiling: Cost, cost: Cost) -> Cost:
        """What a strategy must cost less than, to replace one of this cost."""
        return min(ceiling, cost - cost % self._unit) if cost < inf else ceiling

    def _opening(self, guess: int) -> _State:
        return self._start._replace(due=(guess, *self._start.due[1:]))

    def _solve(self, state: _State, node: _Node, ceiling: Cost) -> None:
        """Raise the node's hope to its cost, or else to the ceiling."""
        if node.hope < self._bar(ceiling, node.cost) and state.played < DEEPEST:
            self._watch.check()
            if self.work > self._limit:
                raise _OutOfWork
            self._branch(state, node, ceiling)
        if node.hope < ceiling:
            node.hope = node.cost

    def _branch(self, state: _State, node: _Node, ceiling: Cost) -> None:
        """Try as many guesses as the node's share of the breadth allows."""
        stake = min(self._total, max(self._weight(state.secrets), node.doubt))
        width = max(1, isqrt(self._breadth**2 * int(stake) // self._total))
        floor = hope = node.cost
        for bound, guess in self._guesses(state):
            bar = self._bar(ceiling, node.cost)
            if bound >= bar or not width:
                floor = min(floor, bound)
                hope = min(hope, bound) if width else hope
                break
            if guess is not None:
                width -= 1
                least, found = self._try(state, guess, bar)
                floor, hope = min(floor, least), min(hope, found)
                if found < bar:
                    node.cost, node.guess = found, guess
        node.floor = max(node.floor, floor)
        node.hope = max(node.floor, hope)

    def _try(self, state: _State, guess: int, ceiling: Cost) -> tuple[Cost, Cost]:
        """A guess's floor and its hope. A hope below the ceiling is the cost of a real strategy."""
        self.work += GUESS_WORK + SECRET_WORK * len(state.secrets)
        now, soon, later = self._prices[state.played + 1 : state.played + 4]
        weight_of, parts = self._weight_of, []
        floor: Cost = now * weight_of(guess) if guess in state.secrets else 0
        for reply, group in self._groups(state.secrets, guess):
            if len(group) == 1:
                floor += soon * weight_of(group[0])
            elif len(group) == 2 and len(state.due) < 2:
                floor += soon * weight_of(group[0]) + later * weight_of(group[1])
            else:
                after = self._after(state, guess, reply, group)
                parts.append((after, self._node(after)))
        hope = floor + sum(node.hope for _, node in parts)
        # The group that may cost most above its bound is the likeliest to rule the guess out.
        parts.sort(key=lambda part: (-part[1].doubt, -len(part[0].secrets)))
        for after, node in parts:
            if hope >= ceiling:
                break
            others = hope - node.hope
            self._solve(after, node, ceiling - others)
            hope = others + node.hope
        return floor + sum(node.floor for _, node in parts), hope

    def _groups(self, secrets: Secrets, guess: int) -> Iterator[tuple[int, list[int]]]:
        """The secrets that a guess does not win, by their replies."""
        groups, replies = defaultdict(list), self._table.replies[:, guess].take(secrets).tolist()
        for secret, reply in zip(secrets, replies, strict=True):
            if secret != guess:
                groups[reply].append(secret)
        return iter(groups.items())

    def _after(self, state: _State, guess: int, reply: int, group: list[int]) -> _State:
        rule, played = self._table.rule, state.played + 1
        legal = state.legal & rule(guess, reply) if rule else ALL
        due = () if played + 1 == self._tries else state.due[1:]
        while due and not legal >> due[0] & 1:
            due = due[1:]
        return _State(tuple(group), played, legal, due)

    def _node(self, state: _State) -> _Node:
        """At best a new one wins its heaviest secret now and the rest next; at worst, in turn."""
        node = self._nodes.get(state)
        if node is None:
            weights = list(map(self._weight_of, state.secrets))
            prices = self._prices[state.played + 1 : state.played + len(weights) + 2]
            floor = prices[0] * weights[0] + prices[1] * sum(weights[1:])
            cost = inf if state.due else sum(map(mul, weights, prices))
            node = self._nodes[state] = _Node(floor, floor, cost, state.secrets[0])
        if node.breadth < self._breadth:
            node.breadth, node.hope, node.doubt = self._breadth, node.floor, node.hope - node.floor
        return node

    def _guesses(self, state: _State) -> Iterator[tuple[Cost, int | None]]:
        """The guesses worth trying, each after its first bound, the lowest first.

        Most positions are settled by one of their secrets. So the probes are only looked at when
        the caller reads on past a `None`, which bears the least bound that any of them could have.
        """
        if state.due:
            yield 0, state.due[0]
            return
        secrets = state.secrets
        now, soon, later = self._prices[state.played + 1 : state.played + 4]
        repeats_of = self._kept_repeats if len(secrets) > MANY else self._repeats
        weight = self._weight(secrets)
        perfect = soon * weight
        own = sorted(
            (perfect - (soon - now) * self._weight_of(guess) + (later - soon) * int(lost), guess)
            for guess, lost in zip(secrets, repeats_of(secrets, None).tolist(), strict=True)
        )
        ahead = sum(bound <= perfect for bound, _ in own)
        yield from own[:ahead]
        yield perfect, None
        useless = weight - self._weight_of(secrets[0])
        probes = (
            (perfect + (later - soon) * lost, guess)
            for lost, guess in _lowest_first(repeats_of(secrets, state.legal), useless)
        )
        yield from heapq.merge(islice(own, ahead, None), probes, key=lambda each: each[0])

    def _kept_repeats(self, secrets: Secrets, legal: int | None) -> Weights:
        """An `lru_cache` of a method would be a cycle, and keep the table long after its search."""
        kept = self._kept.pop((secrets, legal), None)
        repeats = self._repeats(secrets, legal) if kept is None else kept
        self._kept[secrets, legal] = repeats
        if len(self._kept) * len(self._table.probes) > KEPT:
            del self._kept[next(iter(self._kept))]
        return repeats

    def _repeats(self, secrets: Secrets, legal: int | None) -> Weights:
        """The weight that the next guess could not win after each legal probe, or each secret."""
        table, rows = self._table, np.array(secrets)
        weights = self._weights[rows]
        if legal is None:
            self.work += LOOK_WORK + CELL_WORK * len(rows) ** 2
            return repeated_weight(table.replies[rows[:, None], rows], weights)
        usable = table.probes.copy() if legal == ALL else table.probes & _flags(legal, table.probes)
        usable[rows] = False
        count = int(np.count_nonzero(usable))
        self.work += LOOK_WORK + CELL_WORK * len(rows) * count * table.replies.itemsize
        if 2 * count > len(usable):
            return np.where(usable, repeated_weight(table.replies[rows], weights), inf)
        repeats = np.full(len(usable), inf)
        repeats[usable] = repeated_weight(table.replies[rows].compress(usable, axis=1), weights)
        return repeats

    def _weight(self, secrets: Secrets) -> int:
        return sum(map(self._weight_of, secrets))


def bits(flags: Flags) -> int:
    """A set of guesses, as a rule gives it."""
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _flags(guesses: int, like: Flags) -> Flags:
    packed = np.frombuffer(guesses.to_bytes(len(like) // 8 + 1, "little", signed=True), np.uint8)
    return np.unpackbits(packed, count=len(like), bitorder="little").view(np.bool_)


def _lowest_first(values: Weights, limit: int) -> Iterator[tuple[int, int]]:
    """The values below a limit, with their places. Few are read as a rule, so it does not sort."""
    values = values.copy()
    while (value := values[place := int(values.argmin())]) < limit:
        yield int(value), place
        values[place] = inf
