"""Which guesses a rule still allows after a reply, and a smaller table of only those."""

import numpy as np

from wordwit.engine.exact.lanes import LANES
from wordwit.engine.exact.state import ANSWERS, ULTRA, Key, Rows, Shorts, Table, Workspace
from wordwit.engine.exact.steps import inlined, step


@inlined
def legal_columns(space: Workspace, table: Table, rows: Rows, played: int) -> Rows:
    """Push the columns that are legal after column `played` left these rows, the rows first."""
    status = space.status
    columns = space.numbers[status.numbers_used :]
    count = 0
    for row in rows:
        columns[count] = row
        count += 1
    if status.rule != ANSWERS:
        guess, secret = space.letters[table.words[played]], space.letters[table.words[rows[0]]]
        passed = 0
        for column, word in enumerate(table.words):
            if passed < len(rows) and rows[passed] == column:
                passed += 1
            elif _obeys(space.letters[word], guess, secret, status.rule, status.simple):
                columns[count] = column
                count += 1
        status.work += 10 * len(table.words)
    status.numbers_used += count
    return columns[:count]


@step
def _obeys(word: Shorts, guess: Shorts, secret: Shorts, rule: int, simple: int) -> bool:
    """May `word` follow the reply that `secret` gave to `guess`?"""
    for place, letter in enumerate(guess):
        green = letter == secret[place]
        if (green or rule == ULTRA) and (word[place] == letter) != green:
            return False
    for letter in guess:
        played = 1 if simple else _copies(guess, letter)
        shown = min(played, _copies(secret, letter))
        used = min(played, _copies(word, letter))
        if used < shown or (rule == ULTRA and used > shown):
            return False
    return True


@step
def _copies(word: Shorts, letter: int) -> int:
    copies = 0
    for other in word:
        copies += other == letter
    return copies


@step
def key_of_columns(space: Workspace, table: Table, columns: Rows) -> Key:
    first = second = np.uint64(0)
    for column in columns:
        first += space.tags[table.words[column], 2]
        second += space.tags[table.words[column], 3]
    return first, second


@step
def pack(space: Workspace, table: Table, size: int, columns: Rows, key: Key) -> tuple[Table, Rows]:
    """Push a table of these columns, of which the first `size` are its rows."""
    status = space.status
    stride = -(-len(columns) // LANES) * LANES
    width = 1 + table.wide
    cells = space.cells[status.cells_used : status.cells_used + size * stride * width]
    if len(cells) < size * stride * width:
        status.cramped = True
        return table, columns[:size]
    status.cells_used += len(cells)
    for row in range(size):
        old, new = table.cells[columns[row] * table.stride * width :], cells[row * stride * width :]
        for byte in range(width):
            for i, column in enumerate(columns):
                new[i * width + byte] = old[column * width + byte]
        for i in range(len(columns) * width, stride * width):
            new[i] = 0
    status.work += size * stride * width // 2

    # The columns turn into the new table's words, and its rows follow them on the stack.
    for i, column in enumerate(columns):
        columns[i] = table.words[column]
    rows = space.numbers[status.numbers_used : status.numbers_used + size]
    status.numbers_used += size
    for row in range(size):
        rows[row] = row
    return Table(cells, table.wide, stride, table.kinds, columns, key), rows
