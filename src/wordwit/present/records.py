"""Advice as JSON, the same on the command line and in the web API. Keys are never removed."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Any

from wordwit.advice.results import AtBest, Ranked
from wordwit.errors import Contradiction
from wordwit.present.sentences import say

if TYPE_CHECKING:
    from wordwit.advice.hangman import LetterSuggestion
    from wordwit.advice.hangman import evaluation as hangman
    from wordwit.advice.results import Evaluation, Suggestion
    from wordwit.advice.review import Review, Turn

Record = dict[str, Any]
MOST_CHANCES = 500


def suggestion_record(suggestion: Suggestion, tries_left: int | None) -> Record:
    """With several boards, `remaining` and `candidates` have an item for each."""
    boards = suggestion.boards
    return {
        "guess": suggestion.guess,
        "remaining": [len(words) for words in boards] if len(boards) > 1 else len(boards[0]),
        "candidates": list(boards) if len(boards) > 1 else boards[0],
        "widened": suggestion.widened,
        "proven": suggestion.proven,
        "ranking": list(map(_ranked_record, suggestion.ranking)),
        "best_candidate": suggestion.best_candidate,
        "solved": suggestion.solved,
        "vocabulary": suggestion.vocabulary,
        "reason": suggestion.reason,
        "tries_left": tries_left,
        "repairs": [repair._asdict() for repair in suggestion.repairs],
        "rewrites": [rewrite._asdict() for rewrite in suggestion.rewrites],
        "goal": suggestion.goal,
        "chances": dict(islice(suggestion.chances.items(), MOST_CHANCES)),
    } | ({"chosen": suggestion.chosen._asdict()} if suggestion.chosen else {})


def _ranked_record(ranked: Ranked) -> Record:
    return ranked._asdict() | ({"at_best": True} if isinstance(ranked, AtBest) else {})


def contradiction_record(error: Contradiction, length: int) -> Record:
    """What a contradiction has beside its code and message."""
    record = {
        "rows": error.details["rows"],
        "repairs": [repair._asdict() for repair in error.details["repairs"]],
        "rewrites": [rewrite._asdict() for rewrite in error.details["rewrites"]],
    }
    if clues := error.details.get("clues"):
        record["pattern"] = clues.pattern(length)
        record["present"], record["absent"] = sorted(clues.at_least), clues.absent
    return record


def evaluation_record(evaluation: Evaluation, each: bool = False) -> Record:
    keys = ("opener", "games", "total", "mean", "histogram", "won_by", "lost", "unknown")
    record = {key: getattr(evaluation, key) for key in keys}
    if evaluation.weighted_mean is not None:
        record["weighted_mean"] = evaluation.weighted_mean
    return record | {"results": evaluation.results} if each else record


def review_record(review: Review) -> Record:
    return {key: getattr(review, key) for key in ("secret", "secrets", "won", "skill", "luck")} | {
        "turns": list(map(_turn_record, review.turns)),
        "solver": [row._asdict() for row in review.solver],
    }


def _turn_record(turn: Turn) -> Record:
    move = ("guess", "marks", "before", "after", "words_left", "forced", "settled")
    scores = ("best", "expected", "best_expected", "skill", "luck", "proven")
    return {key: getattr(turn, key) for key in (*move, *scores)} | {
        "wasted": list(map(say, turn.wasted))
    }


def letter_record(advice: LetterSuggestion) -> Record:
    keys = ("guess", "remaining", "candidates", "widened", "proven", "solved", "tries_left")
    parts = [part._asdict() for part in advice.parts]
    chances = dict(islice(advice.chances.items(), MOST_CHANCES))
    return {key: getattr(advice, key) for key in keys} | {"chances": chances, "parts": parts}


def hangman_evaluation_record(evaluation: hangman.Evaluation) -> Record:
    lengths = [
        {"length": length} | _comparison_record(comparison)
        for length, comparison in evaluation.lengths.items()
    ]
    overall = _comparison_record(evaluation.overall)
    return overall | {"unknown": evaluation.unknown, "lengths": lengths}


def _comparison_record(comparison: hangman.Comparison) -> Record:
    return _score_record(comparison.solver) | {"baseline": _score_record(comparison.baseline)}


def _score_record(score: hangman.Score) -> Record:
    keys = ("opener", "games", "won", "lost", "total", "mean", "histogram")
    return {key: getattr(score, key) for key in keys}
