"""A guess of the player's own, valued beside the advice."""

from collections.abc import Collection, Sequence

from wordwit.advice.appraisal import appraise
from wordwit.advice.moves import objection, strategy_of
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.results import AtBest, Chosen, Suggestion
from wordwit.errors import BadInput, Setting, clash
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.scoring import Row
from wordwit.words.alphabets import shout


def what_if(
    text: str,
    advice: Suggestion,
    puzzle: Puzzle,
    plan: Plan,
    rows: Sequence[Row] = (),
    refused: Collection[str] = (),
) -> Chosen:
    """The `advice` is what `suggest` gave for the other arguments. The guess need not be listed."""
    if puzzle.mode.twist:
        raise clash(puzzle.mode.twist, Setting("guess"))
    guess, position = checked(text, puzzle.dictionary), Position.of(puzzle, rows, refused)
    if advice.solved:
        raise BadInput("bad-row:after-win", text=text)
    if not position.allows(guess):
        raise BadInput("bad-guess:chosen", word=shout(guess), fault=objection(position, guess))
    appraisal = appraise(position, plan.hedge, plan.goal.after(len(rows)))
    value = appraisal.value(guess)
    # One word has one score, and a second search might find it a slightly different one.
    score = dict(each for each in advice.ranking if not isinstance(each, AtBest)).get(guess)
    if score is None and advice.measure in ("guesses", "chance"):
        score = appraisal.score(value)
    elif score is None:
        score = strategy_of(position, plan).score(position, guess) or 0
    merits, chance = appraisal.merits(value), advice.chances.get(guess, 0.0)
    return Chosen(guess, score, merits.groups, merits.largest, chance, merits.risk)
