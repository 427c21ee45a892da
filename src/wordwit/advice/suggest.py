"""The next move for a game played anywhere: it sees only guesses and replies."""

from collections.abc import Collection, Sequence
from math import isclose, log2

from wordwit.advice.mistakes import contradiction, corrections
from wordwit.advice.moves import choose, situation_of, strategy_of
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.results import Choice, Ranked, Suggestion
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
    tied = choice.reason == "unlisted" and _ties_with_a_winner(ranking, situation.boards)
    doubtful = situation.widened and not situation.solved
    repairs, rewrites = corrections(puzzle, rows, refused) if doubtful else ([], [])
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
        reason=choice.reason if tied or _is_outscored(ranking, measure) else None,
        repairs=repairs,
        rewrites=rewrites,
    )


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
    if len(ranking) < 2:
        return False
    lead = ranking[0].score - ranking[1].score
    return (-lead if measure in ("guesses", "largest") else lead) < -1e-7


def _ties_with_a_winner(ranking: list[Ranked], boards: Sequence[list[str]]) -> bool:
    """Whether a probe comes first, though a word that could win has the same score."""
    tied = [each.guess for each in ranking if abs(each.score - ranking[0].score) < 1e-7]
    could_win = [any(guess in board for board in boards) for guess in tied]
    return any(could_win) and not could_win[0]
