"""The search: branch and bound over guesses, with a target passed down.

A step that is given a `target` works until it has the exact total or a lower bound of at least
the target. One that is narrow or paused may end sooner, but the bounds it returns are still true.
"""

from wordwit.proof.kernels.bounds import (
    estimate,
    is_small,
    try_secrets,
    waste_limit,
)
from wordwit.proof.kernels.families import family_bound, is_family
from wordwit.proof.kernels.floors import (
    count_floors,
    narrow_study,
    next_floor,
    open_study,
    table_of,
)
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
from wordwit.proof.kernels.legal import legal_key
from wordwit.proof.kernels.memo import key_of, recall, remember
from wordwit.proof.kernels.packing import legal_table
from wordwit.proof.kernels.records import Span
from wordwit.proof.kernels.stacks import combine, has_room, must_pause, stack_tops, unwind
from wordwit.proof.kernels.state import (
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
    Study,
    Table,
    Workspace,
)
from wordwit.proof.kernels.wins import LOST, is_plainly_lost, win

# A smaller set is seldom visited twice, and quick to start again.
WORTH_KEEPING = 24


def solve_root(space: Workspace, forced: int, tries: int, target: int, breadth: int) -> None:
    root, rows, study = space.root, space.rows, space.study
    if breadth == ANY_WIN:
        known = win(space, root, rows, NO_GUESS, forced, tries, False)
    else:
        tops, study.is_open = stack_tops(space), False
        known = solve(space, root, rows, study, NO_GUESS, forced, tries, target, breadth)
        unwind(space, tops)
    space.lower, space.upper, space.guess = known


def solve_set(
    space: Workspace,
    table: Table,
    rows: Rows,
    study: Study,
    played: int,
    forced: int,
    tries: int,
    target: int,
    breadth: int,
) -> Bounds:
    """Bound the total for a set of secrets.

    `played` is the word whose reply left this set, if the rule has yet to be applied to it.
    `forced` is the column to guess, if there is no choice. A study that is left open stays on the
    stacks, for the caller to unwind.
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
    if _settled(known, target) or breadth <= searched:
        return known

    # Step 2. Most small sets have a secret that tells the others apart. Most that cannot be won
    # in time have a core or a family that cannot, but that is too rare for a glance.
    if searched == UNKNOWN:
        known = combine(known, try_secrets(space, table, rows, tries))
    at_risk = breadth > ESTIMATE and not study.is_open and known.upper == NEVER and 2 < tries < size
    if at_risk and is_plainly_lost(space, table, rows, played, tries):
        known = LOST
    searched = max(searched, GLANCE)
    if _settled(known, target) or breadth == GLANCE:
        if size > TINY:
            remember(space, key, size, known, searched)
        return known

    # Step 3. Take the smallest table that has every guess that matters.
    tops = stack_tops(space)
    if study.is_open:
        table, rows = table_of(space, study), study.rows
    else:
        table, rows = legal_table(space, table, rows, played, legal)

    # Step 4. Bound the total by the guess that makes most groups.
    if searched == GLANCE and not space.cramped:
        known = combine(known, estimate(space, table, rows, tries, target))
        if known.lower < target:  # else counting stopped there, and a higher target may get more
            searched = ESTIMATE
            if known.lower < known.upper and is_family(space, table, rows):
                known = combine(known, family_bound(space, table, rows, tries))

    # Step 5. Try guesses in depth. If that proves dear, narrow the table and go on.
    while breadth > ESTIMATE and not _settled(known, target) and not must_pause(space):
        if not study.is_open:
            open_study(space, study, table, rows)
        known, ended = _try_guesses(space, study, known, tries, target, breadth)
        if ended:
            # A narrow search that missed the target was cut short by it, so it may be worth
            # repeating. One of every guess leaves bounds that say all there is to say.
            if breadth < EVERY_GUESS and known.upper < target and not must_pause(space):
                searched = breadth
            break
        narrow_study(space, study)

    remember(space, key, size, known, searched)
    study.is_open &= breadth == EVERY_GUESS and size >= WORTH_KEEPING and known.lower < known.upper
    if not study.is_open:
        unwind(space, tops)
    return known


solve = by_address(solve_set)


@step
def _settled(known: Bounds, target: int) -> bool:
    return known.lower >= min(target, known.upper)


@step
def _try_guesses(
    space: Workspace, study: Study, known: Bounds, tries: int, target: int, breadth: int
) -> tuple[Bounds, bool]:
    """Try guesses in order of their floors, until the rest are too high to matter.

    Also returns whether it came to an end. It gives up when the study runs out of patience.
    """
    table, rows, thorough = table_of(space, study), study.rows, breadth == EVERY_GUESS
    count_floors(space, study, waste_limit(len(rows), min(target, known.upper)), thorough)
    lower, floor, column, ended = NEVER, 0, NO_GUESS, True
    for _ in range(breadth):
        to_beat, started = min(target, known.upper), space.work
        floor, column = next_floor(space, study.floors, floor, column)
        ended = floor >= to_beat or study.patience >= 0
        if floor >= to_beat or not ended:
            break
        found = _try_guess(space, table, rows, column, tries, to_beat, breadth, study.room)
        study.patience -= space.work - started
        if thorough:
            study.floors[column] = max(floor, found.lower)
        lower = min(lower, found.lower)
        known = combine(known, Bounds(0, found.upper, found.guess))
        if _settled(known, target) or must_pause(space):
            break
    lower = min(lower, floor, known.upper)  # the guesses not tried are no lower than the last
    return Bounds(max(known.lower, lower), known.upper, known.guess), ended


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
    # What the memo gives beyond the target may spare this guess the next visit.
    recall_groups(space, table, groups, guess, tries - 1, target - settled + len(rows) // 10, room)
    reach = GLANCE
    while _tighten(space, table, groups, guess, tries - 1, target - settled, reach):
        if reach == breadth and breadth != EVERY_GUESS:
            break
        reach = ESTIMATE if reach == GLANCE else breadth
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
        group = groups[cheapest(groups) if sharing else i]
        if gap <= 0 or must_pause(space):
            return False
        if group.lower >= group.upper:
            continue
        worked = True
        if breadth == GLANCE and not is_small(space, group.size):
            continue
        share = share_of(space, gap, group.size, open_size) if sharing else gap
        rows, started = rows_of(space, group), space.work
        asked = group.lower + share
        found = solve(space, table, rows, group.study, played, NO_GUESS, tries, asked, breadth)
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
