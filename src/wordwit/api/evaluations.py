"""How a strategy fared."""

from __future__ import annotations

from typing import NamedTuple

from wordwit.advice import results
from wordwit.present.html import histogram_html


class Evaluation(results.Evaluation):
    """`histogram` maps guesses to games, lost ones too. A notebook shows it as a chart."""

    def _repr_html_(self) -> str:
        return histogram_html(self)


class Opening(NamedTuple):
    """Fixed first guesses, and the games that follow them. A list of these makes a table."""

    guesses: tuple[str, ...]
    score: float  # the mean
    total: int
    worst: int
    lost: int
    evaluation: Evaluation

    @classmethod
    def of(cls, guesses: tuple[str, ...], games: Evaluation) -> Opening:
        return cls(guesses, games.mean, games.total, max(games.histogram), games.lost, games)
