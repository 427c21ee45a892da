"""Compiling the whole engine before a public server says that it is ready."""

from typing import Any, get_args

from wordwit.advice.puzzle import StrategyName
from wordwit.play.dealing import deal
from wordwit.play.match import Request
from wordwit.play.word_choice import WordChoice
from wordwit.server import advice, reviews
from wordwit.server.site import Site

_LATE = ["crane:BBYBY", "sleet:BYYBB"]
# Each runs kernels of its own. They are late in their games, where a search is short.
_POSITIONS: list[dict[str, Any]] = [
    *({"rows": _LATE[:1], "strategy": name} for name in get_args(StrategyName)),
    {"rows": _LATE, "rule": "hard"},
    {"rows": _LATE, "lies": 1},
    {"rows": _LATE, "lies": "every-row"},
    {"rows": _LATE, "absurd": True},
    {"rows": ["crane:BBYBY/BYBBG", "sleet:BYYBB/BBBBB"], "boards": 2},
    {"rows": ["letter:BYYBBY"], "length": 6},  # longer words have wider replies
]


def everything(site: Site) -> None:
    bundled = Site()  # the rows above may not fit a host's own list
    advice.warm(bundled)
    for fields in _POSITIONS:
        advice.suggest(bundled, advice.Position(**fields))
    reviews.review_typed(bundled, reviews.Played(guesses=["crane", "shame"], secret="shame"))
    deal(None, Request(WordChoice("hangman"))).hint()
