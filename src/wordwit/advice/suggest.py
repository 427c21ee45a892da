"""The next move for a game played anywhere: it sees only guesses and replies."""

from collections.abc import Collection, Sequence
from math import isclose, log2

import numpy as np

from wordwit.advice.mistakes import contradiction, corrections
from wordwit.advice.moves import choose, situation_of, strategy_of
from wordwit.advice.position import Position
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.results import AtBest, Choice, Ranked, Suggestion
from wordwit.games.tiles.scoring import Row


def suggest(
    puzzle: Puzzle, plan: Plan, rows: Sequence[Row] = (), refused: Collection[str] = ()
) -> Suggestion:
    """Raises Contradiction if no word fits. `refused` are words that the player's game rejects."""
    situation = situation_of(puzzle, rows, refused)
    measure = strategy_of(situation, plan).measure
    if not situation.possibilities:
        raise contradiction(puzzle, rows, refused)
    if situation.solved:
        choice = candidate = Choice(rows[-1].guess, True, lambda: [Ranked(rows[-1].guess, 0)])
    else:
        choice = choose(situation, plan)
        eliminated = plan.strategy == "eliminate" and choice.guess not in plan.openers
        candidate = choice if eliminated else choose(situation, Plan("eliminate"))
    ranking = _without_filler(choice.rank(), situation.boards, measure)[: plan.top]
    doubtful = situation.widened and not situation.solved
    repairs, rewrites = corrections(puzzle, rows, refused) if doubtful else ([], [])
    surprising = choice.reason == "unlisted" or _is_outscored(ranking, measure)
    return Suggestion(
        guess=choice.guess,
        boards=situation.boards,
        widened=situation.widened,
        proven=choice.proven,
        ranking=ranking,
        measure=measure,
        best_candidate=candidate.guess,
        solved=situation.solved,
        vocabulary=puzzle.vocabulary,
        reason=choice.reason if surprising else None,
        repairs=repairs,
        rewrites=rewrites,
        chances=_chances(situation, plan.hedge) if isinstance(situation, Position) else {},
        goal=str(plan.goal),
        deadline=plan.goal.guesses,
        hedged=plan.hedge,
    )


def _chances(position: Position, hedge: bool) -> dict[str, float]:
    if position.solved:
        return {position.rows[-1].guess: 1.0}
    words = (
        position.fitting if hedge and position.puzzle.mode.rule != "answers" else position.secrets
    )
    weights = position.index.weights[words]
    order = np.argsort(-weights, kind="stable")
    chances = (weights / weights.sum())[order].tolist()
    return dict(zip(position.index.words(words[order]), chances, strict=True))


def _without_filler(
    ranking: list[Ranked], boards: Sequence[list[str]], measure: str
) -> list[Ranked]:
    """Nobody wants a probe that is no better than the worst word that could win."""
    unmet = {word for board in boards for word in board}
    best = ranking[0] if ranking else None
    if best and best.guess in unmet and _beats_every_probe(best.score, measure, len(unmet)):
        return [ranked for ranked in ranking if ranked.guess in unmet]
    for place, ranked in enumerate(ranking):
        unmet.discard(ranked.guess)
        if not unmet:
            return ranking[: place + 1]
    return ranking


def _beats_every_probe(score: float, measure: str, words: int) -> bool:
    """Whether a possible word with this score does. Dozens of probes may tie behind it."""
    if measure == "guesses":
        return score < 2
    all_apart = {"groups": words, "bits": log2(words), "largest": 1}
    return measure in all_apart and isclose(score, all_apart[measure], rel_tol=1e-6)


def _is_outscored(ranking: list[Ranked], measure: str) -> bool:
    if len(ranking) < 2 or isinstance(ranking[1], AtBest):
        return False
    lead = ranking[0].score - ranking[1].score
    return (-lead if measure in ("guesses", "largest") else lead) < -1e-7
