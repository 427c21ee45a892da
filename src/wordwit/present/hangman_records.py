"""Hangman as JSON. Keys are never removed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordwit.present.records import Record
from wordwit.session.hangman import View

if TYPE_CHECKING:
    from wordwit.advice.hangman import Advice
    from wordwit.advice.hangman.evaluation import Comparison, Evaluation, Score


def view_record(view: View) -> Record:
    record = {
        "masked": view.masked,
        "tries_left": view.tries_left,
        "state": view.state,
        "letters": list(view.letters),
        "theme": view.theme.name,
    }
    return record if view.secret is None else record | {"secret": view.secret}


def advice_record(advice: Advice) -> Record:
    keys = ("guess", "remaining", "candidates", "widened", "proven", "solved")
    return {key: getattr(advice, key) for key in keys}


def evaluation_record(evaluation: Evaluation) -> Record:
    lengths = [
        {"length": length} | _comparison_record(comparison)
        for length, comparison in evaluation.lengths.items()
    ]
    overall = _comparison_record(evaluation.overall)
    return overall | {"unknown": evaluation.unknown, "lengths": lengths}


def _comparison_record(comparison: Comparison) -> Record:
    return _score_record(comparison.solver) | {"baseline": _score_record(comparison.baseline)}


def _score_record(score: Score) -> Record:
    keys = ("opener", "games", "won", "lost", "total", "mean", "histogram")
    return {key: getattr(score, key) for key in keys}
