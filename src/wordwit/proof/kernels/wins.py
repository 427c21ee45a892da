"""Whether a set can be won in time at all, which takes far less work than its total.

A lost set leaves a core: the union of the cores that refuted its guesses. Each of those strikes
out all the guesses that keep it in one group, so few have to be tried.
"""

from wordwit.proof.kernels.bounds import count_wastes, next_guess, try_secrets
from wordwit.proof.kernels.cores import add_core, holds_core, keep_core, note_core, strike_keepers
from wordwit.proof.kernels.families import largest_family
from wordwit.proof.kernels.groups import rows_of, split
from wordwit.proof.kernels.jit import by_address, step
from wordwit.proof.kernels.legal import legal_key
from wordwit.proof.kernels.memo import key_of, recall, remember
from wordwit.proof.kernels.packing import legal_table, narrow, narrowing_work
from wordwit.proof.kernels.stacks import (
    combine,
    has_room,
    must_pause,
    read_replies,
    stack_tops,
    unwind,
)
from wordwit.proof.kernels.state import (
    ANSWERS,
    ANY,
    HARD,
    NEVER,
    NO_GUESS,
    UNLIMITED,
    Bounds,
    Rows,
    Table,
    Workspace,
)

LOST = Bounds(NEVER, NEVER, NO_GUESS)
OPEN = Bounds(0, NEVER, NO_GUESS)


def win_set(
    space: Workspace, table: Table, rows: Rows, played: int, forced: int, tries: int, glance: bool
) -> Bounds:
    """Any strategy that wins in time; or LOST, with `space.core`. The arguments are `solve`'s.

    It stays OPEN if it has to pause, or if a glance at its cores and families does not settle it.
    """
    size = len(rows)
    if forced == NO_GUESS and size <= tries:  # one secret after another
        return Bounds(0, size * (size + 1) // 2, table.words[rows[0]])
    if not has_room(space, table, size) or must_pause(space):
        return OPEN
    space.nodes += 1
    space.work += 100
    if forced != NO_GUESS:
        return _win_after(space, table, rows, forced, tries)
    if tries < 2:
        return LOST

    legal = legal_key(space, table, rows, played)
    key = key_of(space, table, rows, legal, tries)
    known, searched = recall(space, key)
    if known.upper < NEVER:
        return known
    if is_plainly_lost(space, table, rows, played, tries):
        return LOST
    if known.lower == NEVER:
        note_core(space, table, rows, played)
        return LOST
    if glance:
        return OPEN

    known = combine(known, try_secrets(space, table, rows, tries))
    if known.upper == NEVER:
        tops = stack_tops(space)
        table, rows = legal_table(space, table, rows, played, legal)
        patience = narrowing_work(space, table, size)
        while known.lower < known.upper == NEVER and not must_pause(space):
            if patience < 0:
                (table, rows), patience = narrow(space, table, rows), UNLIMITED
            known = combine(known, _try_guesses(space, table, rows, played, tries, patience))
            patience = -1
        unwind(space, tops)
    remember(space, key, size, known, searched)
    return known


win = by_address(win_set)


@step
def is_plainly_lost(space: Workspace, table: Table, rows: Rows, played: int, tries: int) -> bool:
    """Does the set hold a kept core, or a family that is too much for the tries by itself?"""
    if space.rule in (ANY, HARD) and holds_core(space, table, rows, played, tries):
        return True
    safe = 2 * tries if space.rule == ANY and tries > 2 else tries  # smaller ones seldom lose
    if len(rows) > safe + 1 and space.rule != ANSWERS:
        for place in range(space.spelling.length):
            size = largest_family(space, table, rows, place)
            if safe < size < len(rows):
                family = space.numbers[space.numbers_used :][:size]
                space.numbers_used += size
                found = win(space, table, family, played, NO_GUESS, tries, False)
                space.numbers_used -= size
                if found.lower == NEVER:
                    return True
    return False


@step
def _try_guesses(
    space: Workspace, table: Table, rows: Rows, played: int, tries: int, patience: int
) -> Bounds:
    """Try guesses in order of waste until one wins. It gives up after `patience` of work."""
    size, tops, started = len(rows), stack_tops(space), space.work
    wastes = space.shorts[space.shorts_used :][: table.stride]
    union, united = space.numbers[space.numbers_used :][:size], 0
    space.shorts_used += table.stride
    space.numbers_used += size
    count_wastes(space, table, rows, size, wastes)
    learning, found = space.rule in (ANY, HARD), LOST
    waste, column = next_guess(wastes, 0, NO_GUESS, size)
    while column != NO_GUESS and found.lower == NEVER:
        found = OPEN
        if space.work - started > patience:
            break
        # A guess that is refuted within the cores so far does not make their union any larger.
        if tries <= united < size:
            found = win(space, table, union[:united], played, column, tries, False)
        if found.lower < NEVER:
            found = win(space, table, rows, played, column, tries, False)
        if found.lower == NEVER and learning:
            united = add_core(space, table, rows, union, united)
            if not table.wide:
                core = space.numbers[space.numbers_used :][: len(space.core)]
                strike_keepers(space, table, core, wastes)
        waste, column = next_guess(wastes, waste, column, size)
    if found.lower == NEVER and learning:
        note_core(space, table, union[:united], played)
        keep_core(space, tries)
    unwind(space, tops)
    return found


@step
def _win_after(space: Workspace, table: Table, rows: Rows, column: int, tries: int) -> Bounds:
    """Glance at all the groups of a guess before searching any: one that is lost is enough."""
    if tries == 2 and _leaves_pair(space, table, rows, column):
        return LOST
    tops, guess = stack_tops(space), table.words[column]
    total, groups = split(space, table, rows, column, tries)
    lost = total >= NEVER
    for glance in (True, False):
        for i in range(len(groups)):
            if not lost and groups[i].upper == NEVER:
                group = rows_of(space, groups[i])
                found = win(space, table, group, guess, NO_GUESS, tries - 1, glance)
                groups[i].upper, lost = found.upper, found.lower == NEVER
    for i in range(len(groups)):
        total += groups[i].upper
    unwind(space, tops)
    return LOST if lost else Bounds(0, min(total, NEVER), guess)


@step
def _leaves_pair(space: Workspace, table: Table, rows: Rows, column: int) -> bool:
    """Do two secrets get the same reply? They are a core for the last try."""
    pair, seen, earlier = space.numbers[space.numbers_used :][:2], 0, 0
    replies = read_replies(space, table, rows, column)
    while seen < len(rows) and not earlier:
        earlier = space.by_reply[replies[seen]]
        space.by_reply[replies[seen]] = seen + 1
        seen += 1
    for i in range(seen):
        space.by_reply[replies[i]] = 0
    if earlier:
        pair[0], pair[1] = rows[earlier - 1], rows[seen - 1]
        note_core(space, table, pair, NO_GUESS)
    return earlier > 0
