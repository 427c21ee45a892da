"""`optimal`: the best play for a goal, as far as the search can see within its budget."""

from functools import partial

from wordwit.advice.appraisal import Appraisal, appraise
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Goal, Plan
from wordwit.advice.results import RANKED, Choice, Ranked
from wordwit.advice.situation import Strategy


def optimal(goal: Goal, hedge: bool) -> Strategy[Position]:
    def move(position: Position, plan: Plan) -> Choice:
        appraisal = appraise(position, hedge, goal)
        best = appraisal.best
        # Only rarer words can make anything else better than one of two possibilities.
        if len(position.secrets) <= 2 and best.guess not in position.candidates:
            return Choice(best.guess, best.proven, lambda: _with_the_obvious(appraisal), "unlisted")
        reason = "sooner" if goal.name == "worst" else "safer"
        # A long ranking has more work, and may find a better guess than one that was not proven.
        trusted = best.proven or plan.top <= RANKED
        rank = partial(appraisal.scores, plan.top)
        return Choice(best.guess, best.proven, rank, reason if trusted else None)

    def score(position: Position, guess: str) -> float:
        appraisal = Appraisal(position, hedge, goal)
        return appraisal.score(appraisal.value(guess))

    return Strategy(move, "chance" if goal.name == "within" else "guesses", score)


def _with_the_obvious(appraisal: Appraisal) -> list[Ranked]:
    """The best move, and then the possibilities that a player would sooner have played."""
    position = appraisal.position
    obvious = map(appraisal.value, position.index.words(position.likeliest))
    return [Ranked(each.guess, appraisal.score(each)) for each in (appraisal.best, *obvious)]
