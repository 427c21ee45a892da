"""Branch and bound over letters, for the fewest lost games and then the fewest misses.

A set of words is an integer with a bit for each. Its cost is the sum, over its words, of the word's
weight times its misses, plus the price of the games lost. Weights are whole numbers and limits
count work, so every machine gives the same letter.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from wordwit.watch import watch

# The price of a lost game, in misses. Nothing makes up for losing one of the likeliest words.
RARER_LOSS, LOSS = 15, 1 << 40
NEVER = LOSS * LOSS
# Each search tries this many of the likeliest letters at every turn, and the last tries them all.
WIDTHS = (1, 2, 3, 4, 6, 1000)
# Work is counted in letters weighed. A search may do this much for each of the likeliest words,
# but within these limits. The most takes a third of a second or so.
WORD_WORK, LEAST_WORK, MOST_WORK = 1000, 4000, 300_000
# A wider search is worth starting if the last one left room to grow this many times.
GROWTH = 3
# No game is followed past this many misses, which only a script of very many letters allows.
MOST_TRIES = 100
# A search takes at most about this many words, and this many of any one weight however light.
MOST_WORDS, FEWEST_WORDS = 4000, 60


class Result(NamedTuple):
    letter: str
    cost: int
    proven: bool


class _Letter(NamedTuple):
    char: str
    words: int  # those that have it
    alike: dict[int, int]  # for each of them, the words in which it opens in the same places


class _OutOfWork(Exception):
    pass


def best_letter(weights: Mapping[str, int], tries: int) -> Result:
    """For two or more distinct words that fit one board. With `tries` 0 no game is ever lost."""
    sample, most = _thinned(weights), max(weights.values())
    likeliest = {word: weight for word, weight in sample.items() if weights[word] == most}
    work = min(max(LEAST_WORK, WORD_WORK * len(likeliest)), MOST_WORK)
    best = _widening(_Search(sample, likeliest.keys()), tries, work)
    # Without the rarer words the same work goes wider, and may find how to lose fewer games.
    if best.cost >= LOSS and not best.proven and 1 < len(likeliest) < len(sample):
        safest = _widening(_Search(likeliest, likeliest.keys()), tries, work)
        if safest.cost // LOSS < best.cost // LOSS:
            return safest._replace(proven=False)
    return best._replace(proven=best.proven and len(sample) == len(weights))


def _widening(search: "_Search", tries: int, work: int) -> Result:
    best = search.run(WIDTHS[0], tries, NEVER)
    for width in WIDTHS[1:]:
        if best.proven or search.work * GROWTH > work:
            break
        try:
            best = search.run(width, tries, work)
        except _OutOfWork:
            break
    return best


def _thinned(weights: Mapping[str, int]) -> dict[str, int]:
    """Where words of one weight are too many for their share, every nth stands for n."""
    tiers = defaultdict(list)
    for word, weight in weights.items():
        tiers[weight].append(word)
    sample: dict[str, int] = {}
    total = sum(weights.values())
    for weight, words in tiers.items():
        room = max(FEWEST_WORDS, MOST_WORDS * weight * len(words) // total)
        step = 1 + (len(words) - 1) // room
        sample |= dict.fromkeys(words[::step], weight * step)
    return sample


class _Search:
    def __init__(self, weights: Mapping[str, int], likeliest: Set[str]) -> None:
        self._rarer = sum(1 << bit for bit, word in enumerate(weights) if word not in likeliest)
        tiers: defaultdict[int, int] = defaultdict(int)
        for number, weight in enumerate(weights.values()):
            tiers[weight] |= 1 << number
        self._tiers = list(tiers.items())
        self._watch = watch()
        self._words = (1 << len(weights)) - 1
        self._letters = list(_letters_of(list(weights)))

    def run(self, width: int, tries: int, most_work: int) -> Result:
        self.work, self._most_work, self._width, self._narrowed = 0, most_work, width, False
        # For a set and its tries: a cost, and whether it is more than a lower bound.
        self._memo: dict[tuple[int, int], tuple[int, bool]] = {}
        if not 0 < tries <= MOST_TRIES:
            tries, self._narrowed = MOST_TRIES, len(self._letters) > MOST_TRIES
        cost, letter = self._solve(self._words, tries, NEVER, self._letters)
        return Result(letter, cost, proven=not self._narrowed)

    def _solve(
        self, words: int, tries: int, target: int, letters: list[_Letter]
    ) -> tuple[int, str]:
        """The best letter and its cost, which is only a lower bound if it reaches the target."""
        self._spend(len(letters))
        hits, letters = self._ranked(words, letters)
        total, rarer = self._weigh(words), self._weigh(words & self._rarer)
        least, best = NEVER, letters[0].char
        # A letter that cannot miss tells something for nothing, so no other can be better.
        for rank, letter in enumerate(letters[:1] if hits[0] == total else letters):
            floor = _floor(hits, rank, total, rarer, tries)
            if floor >= target:  # and the floors of the letters still to come are no lower
                return min(least, floor), best
            if rank == self._width:
                self._narrowed = True
                break
            cost = total - hits[rank]
            if tries == 1:
                cost += _price(cost, self._weigh(words & self._rarer & ~letter.words))
            for group, left in _groups(words, letter, tries):
                if cost < target:
                    cost += self._cost(group, left, target - cost, letters)
            least = min(least, cost)
            if cost < target:
                target, best = cost, letter.char
        return least, best

    def _cost(self, words: int, tries: int, target: int, letters: list[_Letter]) -> int:
        # Each miss rules out a word, so more tries than words change nothing.
        key = words, min(tries, words.bit_count())
        cost, exact = self._memo.get(key, (0, False))
        if not exact and cost < target:
            cost = self._solve(words, tries, target, letters)[0]
            self._memo[key] = cost, cost < target
        return cost

    def _ranked(self, words: int, letters: list[_Letter]) -> tuple[list[int], list[_Letter]]:
        """The weight that has each letter, heaviest first, and the letters. All split the words."""
        found = [
            (-self._weigh(having), letter)
            for letter in letters
            if (having := words & letter.words)
            and (having != words or words & letter.alike[words.bit_length()] != words)
        ]
        found.sort()
        return [-weight for weight, _ in found], [letter for _, letter in found]

    def _weigh(self, words: int) -> int:
        total = 0
        for weight, tier in self._tiers:
            total += weight * (words & tier).bit_count()
        return total

    def _spend(self, work: int) -> None:
        self._watch.check()
        self.work += work
        if self.work > self._most_work:
            raise _OutOfWork


def _letters_of(words: list[str]) -> Iterator[_Letter]:
    """Words are numbered from 1 here, so that a set's `bit_length` is its last word."""
    opening: defaultdict[str, defaultdict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, word in enumerate(words, 1):
        places: defaultdict[str, int] = defaultdict(int)
        for place, char in enumerate(word):
            places[char] |= 1 << place
        for char, opened in places.items():
            opening[char][opened].append(number)
    for char, replies in opening.items():
        alike: dict[int, int] = {}
        having = 0
        for numbers in replies.values():
            group = sum(1 << (number - 1) for number in numbers)
            having |= group
            alike |= dict.fromkeys(numbers, group)
        yield _Letter(char, having, alike)


def _groups(words: int, letter: _Letter, tries: int) -> Iterator[tuple[int, int]]:
    """The groups that are still to be told apart after a letter, and their tries.

    The misses come last: they cost most to search, and by then the target is tightest.
    """
    having = words & letter.words
    missed = words ^ having
    while having:
        group = having & letter.alike[having.bit_length()]
        having ^= group
        if group.bit_count() > 1:
            yield group, tries
    if missed.bit_count() > 1 and tries > 1:
        yield missed, tries - 1


def _floor(hits: list[int], first: int, total: int, rarer: int, tries: int) -> int:
    """The cost if the likeliest letters follow this one, share no word, and a hit ends all risk."""
    cost = missed = total - hits[first]
    for weight in (hits[:first] + hits[first + 1 :])[: tries - 1]:
        missed -= weight
        if missed <= 0:
            return cost
        cost += missed
    return cost + _price(missed, min(missed, rarer))


def _price(lost: int, rarer: int) -> int:
    """Of losing this weight, part of which is that of rarer words."""
    return (lost - rarer) * LOSS + rarer * RARER_LOSS
