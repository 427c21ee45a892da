"""Filling the table of replies. `Lexicon.table` gives the same groups, several times slower."""

from typing import Any

from wordwit.proof.kernels.jit import step
from wordwit.proof.kernels.lanes import is_negative, load, resize, spread, store
from wordwit.proof.kernels.spans import view
from wordwit.proof.kernels.state import COPY_STRIDE, LANES, Colouring, Shorts


def fill_table(block: Colouring) -> None:
    size = len(block.secrets) // block.length
    for row in range(size):
        store(block.codes, row * COPY_STRIDE, _colour(block, block.secrets[row * block.length :]))
    for lane in range(len(block.kinds)):
        block.kinds[lane] = _renumber(block, size, lane)
    for row in range(size):
        if block.wide:
            cells = view(block.numbers, block.cells)
            store(cells, row * block.stride, load(block.codes, row * COPY_STRIDE))
        else:
            store(block.cells, row * block.stride, load(block.codes, row * COPY_STRIDE))


@step
def _colour(block: Colouring, secret: Shorts) -> Any:
    """The reply to each guess, as the sum of mark * 3**place. A comparison that holds is -1."""
    guesses, codes = block.guesses, spread(block.codes, 0)
    for place in range(block.length):
        letters = load(guesses, place * LANES)
        # Minus the copies of this letter that are left for it: greens and earlier copies go first.
        spare = spread(guesses, 0)
        for other in range(block.length):
            hidden, played = spread(guesses, secret[other]), load(guesses, other * LANES)
            if block.simple or other == place:
                spare = spare + (letters == hidden)
            elif other < place:
                spare = spare + (letters == hidden) - (letters == played)
            else:
                spare = spare + (letters == hidden) - ((letters == hidden) & (letters == played))
        green = letters == spread(guesses, secret[place])
        codes = codes + codes + codes - resize(codes, green)
        codes = codes - resize(codes, green | is_negative(spare))
    return codes


@step
def _renumber(block: Colouring, size: int, lane: int) -> int:
    """Number a guess's replies from 0 as they appear, so the rare ones tend to come last."""
    codes, numbers, count = block.codes, block.numbers, 0
    used = codes[size * COPY_STRIDE :]
    for at in range(lane, size * COPY_STRIDE, COPY_STRIDE):
        code = codes[at]
        if numbers[code] == 0:
            used[count] = code
            count += 1
            numbers[code] = count
        codes[at] = numbers[code] - 1
    for i in range(count):
        numbers[used[i]] = 0
    return count
