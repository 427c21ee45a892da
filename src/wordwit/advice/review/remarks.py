"""Why a move was better or worse. A reason is given only if it sets the two moves apart."""

from wordwit.advice.position import Position
from wordwit.advice.review.results import Turn
from wordwit.errors import Notice
from wordwit.games.tiles.clues import Clues
from wordwit.words.alphabets import shout

# A smaller chance to win at once is no reason to prefer a guess.
REAL_CHANCE = 0.05


def wasted_clues(position: Position, turn: Turn) -> tuple[Notice, ...]:
    """The one ignored clue that explains why the guess is worse, if there is one.

    Any clue keeps a guess from winning, which is the reason when the best one would probably have
    won. A tile whose colour was known tells nothing, which is the reason when the best one has no
    such tile and splits the words better. Leaving out a known letter costs nothing else.
    """
    if turn.nearly_best:
        return ()
    clues = _clues(position)
    ignored = clues.ultra_objections(turn.guess)
    if turn.last_try or turn.best_move.chance >= 0.5:
        return tuple(ignored[:1])
    if turn.played.groups >= turn.best_move.groups:
        return ()
    excused = {clue.code for clue in clues.hard_objections(turn.guess)}
    excused |= {clue.code for clue in clues.ultra_objections(turn.best)}
    return tuple(clue for clue in ignored if clue.code not in excused)[:1]


def remark(position: Position, turn: Turn, explained: bool) -> Notice | None:
    """If a clue has `explained` the move, only what the player could not tell from that."""
    name = _remark_name(position, turn)
    if name is None or (explained and name == "could-win"):
        return None
    return Notice(f"remark:{name}", guess=shout(turn.guess), best=shout(turn.best))


def _remark_name(position: Position, turn: Turn) -> str | None:
    clues, played, best = _clues(position), turn.played, turn.best_move
    leaves_out, poor = bool(clues.hard_objections(turn.guess)), not turn.nearly_best
    fits = bool(position.rows) and not clues.ultra_objections(turn.guess)
    splits_as_well = best.groups >= played.groups
    # The first that holds is the one that tells the player most.
    remarks = {
        "good-probe": not poor and leaves_out,
        "unlikely": poor and fits and turn.guess not in position.candidates,
        "last-try": poor and turn.last_try and not played.chance,
        "nothing-new": poor and turn.before > 1 and played.groups == 1,
        "probe": poor and not leaves_out and bool(clues.hard_objections(turn.best)),
        "could-win": poor
        and not played.chance
        and REAL_CHANCE <= best.chance < 1
        and splits_as_well,
    }
    return next((name for name, holds in remarks.items() if holds), None)


def _clues(position: Position) -> Clues:
    return Clues(position.rows, position.puzzle.mode.scoring)
