"""The search: branch and bound over guesses, with a target passed down.

A step that is given a `target` works until it has the exact total or a lower bound of at least
the target. One that is narrow or paused may end sooner, but the bounds it returns are still true.
"""

from wordwit.proof.kernels.bounds import (
    count_wastes,
    estimate,
    first_bound,
    is_small,
    next_guess,
    try_secrets,
    waste_limit,
)
from wordwit.proof.kernels.crowding import room_of, strike_crowded
from wordwit.proof.kernels.families import family_bound, is_family, largest_family
from wordwit.proof.kernels.groups import (
    TINY,
    add_up,
    cheapest,
    recall_groups,
    rows_of,
    share_of,
    split,
)
from wordwit.proof.kernels.jit import by_address, step
from wordwit.proof.kernels.legal import forbids_more, legal_key
from wordwit.proof.kernels.memo import key_of, recall, remember
from wordwit.proof.kernels.packing import from_shelf, narrow, narrowing_work, restrict
from wordwit.proof.kernels.records import Span
from wordwit.proof.kernels.stacks import combine, has_room, must_pause, stack_tops, unwind
from wordwit.proof.kernels.state import (
    ANSWERS,
    ANY,
    ANY_WIN,
    ESTIMATE,
    EVERY_GUESS,
    GLANCE,
    NEVER,
    NO_GUESS,
    UNKNOWN,
    Bounds,
    Group,
    Rows,
    Table,
    Workspace,
)


def solve_root(space: Workspace, forced: int, tries: int, target: int, breadth: int) -> None:
    known = solve(space, space.root, space.rows, NO_GUESS, forced, tries, target, breadth)
    space.lower, space.upper, space.guess = known


def solve_set(
    space: Workspace,
    table: Table,
    rows: Rows,
    played: int,
    forced: int,
    tries: int,
    target: int,
    breadth: int,
) -> Bounds:
    """Bound the total for a set of secrets.

    `played` is the word whose reply left this set, if the rule has yet to be applied to it.
    `forced` is the column to guess, if there is no choice.
    """
    size = len(rows)
    space.nodes += 1
    space.work += 100
    if not has_room(space, table, size):
        return Bounds(0, NEVER, NO_GUESS)
    if forced != NO_GUESS:
        return _try_guess(space, table, rows, forced, tries, target, breadth, space.kinds)

    # Step 1. Look in the memo. `searched` is the widest search that it would be idle to repeat,
    # whatever the target. So it advances only past a step that no target or pause cut short.
    legal = legal_key(space, table, rows, played)
    key = key_of(space, table, rows, legal, tries)
    known, searched = recall(space, key) if size > 2 else (Bounds(0, NEVER, NO_GUESS), UNKNOWN)
    if breadth == ANY_WIN and size <= tries:  # one secret after another
        known = combine(known, Bounds(0, size * (size + 1) // 2, table.words[rows[0]]))
    if _settled(known, target, breadth) or breadth <= searched:
        return known

    # Step 2. Most small sets have a secret that tells the others apart. Most that cannot be won
    # in time have a family that cannot; without a rule that is too rare to look for at a glance.
    if searched == UNKNOWN:
        known = combine(known, try_secrets(space, table, rows, tries))
    at_risk = breadth > ESTIMATE if space.rule == ANY else searched == UNKNOWN
    if at_risk and known.upper == NEVER and _family_is_lost(space, table, rows, played, tries):
        known = Bounds(NEVER, NEVER, NO_GUESS)
    searched = max(searched, GLANCE)
    if _settled(known, target, breadth) or breadth == GLANCE:
        if size > TINY:
            remember(space, key, size, known, searched)
        return known

    # Step 3. Drop the guesses that the rule now forbids, or those that cannot matter.
    tops = stack_tops(space)
    if played != NO_GUESS and forbids_more(space, table, legal):
        table, rows = restrict(space, table, rows, played, legal)
    else:
        table, rows = from_shelf(space, table, rows)

    # Step 4. Bound the total by the guess that makes most groups.
    if searched == GLANCE and not space.cramped:
        known = combine(known, estimate(space, table, rows, tries, target))
        if known.lower < target:  # else counting stopped there, and a higher target may get more
            searched = ESTIMATE
            if known.lower < known.upper and is_family(space, table, rows):
                known = combine(known, family_bound(space, table, rows, tries))

    # Step 5. Try guesses in depth. If that proves dear, narrow the table and start again.
    patience = narrowing_work(space, table, size)
    while breadth > ESTIMATE and not _settled(known, target, breadth) and not must_pause(space):
        known, ended = _try_guesses(space, table, rows, known, tries, target, breadth, patience)
        if ended:
            # A narrow search that missed the target was cut short by it, so it may be worth
            # repeating. One of every guess leaves bounds that say all there is to say.
            if breadth < EVERY_GUESS and known.upper < target and not must_pause(space):
                searched = breadth
            break
        table, rows = narrow(space, table, rows)
        patience = narrowing_work(space, table, 0)

    remember(space, key, size, known, searched)
    unwind(space, tops)
    return known


solve = by_address(solve_set)


@step
def _settled(known: Bounds, target: int, breadth: int) -> bool:
    return known.lower >= min(target, known.upper) or (breadth == ANY_WIN and known.upper < NEVER)


@step
def _family_is_lost(space: Workspace, table: Table, rows: Rows, played: int, tries: int) -> bool:
    """Is some family of these secrets too much for the tries, even if it were all that is left?"""
    lost = False
    safe = tries * (2 if space.rule == ANY else 1)  # smaller ones are not worth a look
    if tries > 2 and len(rows) > safe + 1 and space.rule != ANSWERS:
        for place in range(space.spelling.length):
            size = largest_family(space, table, rows, place)
            if not lost and safe < size < len(rows):
                family = space.numbers[space.numbers_used :][:size]
                space.numbers_used += size
                found = solve(space, table, family, played, NO_GUESS, tries, NEVER, ANY_WIN)
                space.numbers_used -= size
                lost = found.lower == NEVER
    return lost


@step
def _try_guesses(
    space: Workspace,
    table: Table,
    rows: Rows,
    known: Bounds,
    tries: int,
    target: int,
    breadth: int,
    patience: int,
) -> tuple[Bounds, bool]:
    """Try guesses in order of waste, until the rest waste too much to matter.

    Also returns whether it came to an end. It gives up after `patience` of work.
    """
    size = len(rows)
    wastes = space.shorts[space.shorts_used :][: table.stride]
    count_wastes(space, table, rows, waste_limit(size, min(target, known.upper)), wastes)
    space.shorts_used += table.stride
    lower, waste, column = NEVER, 0, NO_GUESS
    room, limit = room_of(size, wastes), min(target, known.upper) - first_bound(size, 0)
    if breadth == EVERY_GUESS and strike_crowded(space, table, rows, room, limit, wastes):
        lower = first_bound(size, limit)
    started, ended = space.work, True
    for _ in range(breadth):
        to_beat = min(target, known.upper)
        waste, column = next_guess(wastes, waste, column, waste_limit(size, to_beat))
        ended = column == NO_GUESS or space.work - started <= patience
        if column == NO_GUESS or not ended:
            break
        found = _try_guess(space, table, rows, column, tries, to_beat, breadth, room)
        lower = min(lower, found.lower)
        known = combine(known, Bounds(0, found.upper, found.guess))
        if _settled(known, target, breadth) or must_pause(space):
            break
    space.shorts_used -= table.stride
    if waste < size:  # the guesses not tried waste at least as much as the last
        lower = min(lower, first_bound(size, waste))
    return Bounds(max(known.lower, min(lower, known.upper)), known.upper, known.guess), ended


@step
def _try_guess(
    space: Workspace,
    table: Table,
    rows: Rows,
    column: int,
    tries: int,
    target: int,
    breadth: int,
    room: int,
) -> Bounds:
    """Bound the total after one guess, in rounds over its groups that reach further each time.

    `reach` is the breadth of a round: a glance, an estimate, then `breadth`. The cheap ones refute
    most guesses. A narrow round would only repeat itself, so it is the last. In a round of every
    guess, each visit raises a group's lower bound or closes the group; so repeating those must end,
    either with the sum at the target or with every group exact.
    """
    tops, guess = stack_tops(space), table.words[column]
    settled, groups = split(space, table, rows, column, tries)
    recall_groups(space, table, groups, guess, tries - 1, target - settled, room)
    reach = GLANCE
    while _tighten(space, table, groups, guess, tries - 1, target - settled, reach):
        if reach == breadth and breadth != EVERY_GUESS:
            break
        reach = ESTIMATE if reach == GLANCE and breadth != ANY_WIN else breadth
    lower, upper, _ = add_up(groups)
    unwind(space, tops)
    return Bounds(min(settled + lower, NEVER), min(settled + upper, NEVER), guess)


@step
def _tighten(
    space: Workspace,
    table: Table,
    groups: Span[Group],
    played: int,
    tries: int,
    target: int,
    breadth: int,
) -> bool:
    """One round of work on the open groups. Might another round help?"""
    (lower, upper, open_size) = add_up(groups)
    gap, worked = target - lower, False
    # Unless a strategy is known to fit, the gap is bought in shares, wherever it is cheapest.
    sharing = breadth == EVERY_GUESS and upper > target
    for i in range(len(groups)):
        at = len(groups) - 1 - i if breadth == ANY_WIN else i
        group = groups[cheapest(groups) if sharing else at]
        if gap <= 0 or must_pause(space):
            return False
        if group.lower >= group.upper:
            continue
        worked = True
        if breadth == GLANCE and space.rule == ANY and not is_small(space, group.size):
            continue
        share = share_of(space, gap, group.size, open_size) if sharing else gap
        rows, started = rows_of(space, group), space.work
        found = solve(space, table, rows, played, NO_GUESS, tries, group.lower + share, breadth)
        # A narrow search cannot prove much, so it goes by the strategy that it found.
        reached = found.upper if ESTIMATE < breadth < EVERY_GUESS else found.lower
        gained = max(0, reached - group.lower)
        gap -= gained
        group.lower, group.upper = max(group.lower, found.lower), min(group.upper, found.upper)
        # Until a group has had a share, the work of its estimate stands in for the price.
        spent = space.work - started
        group.price = spent // max(1, gained) if sharing else 16 * spent // (16 + group.size)
        open_size -= group.size * (group.lower == group.upper)
    return worked
