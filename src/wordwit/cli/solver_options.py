"""The options that `suggest`, `assist` and `evaluate` share."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import Any, get_args

import click

from wordwit.advice.puzzle import Plan, Puzzle, StrategyName, Vocabulary
from wordwit.advice.results import RANKED
from wordwit.cli.base import Decorator, one_of, option, together
from wordwit.cli.options import (
    FILE,
    Common,
    boards_option,
    comma_separated,
    rule_option,
    variant_option,
    vocabulary_option,
)
from wordwit.games.mode import Lies, Mode, Variant
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.rows import Colours
from wordwit.play.advising import advised
from wordwit.present.i18n import later

LIES: dict[str, Lies] = {"0": 0, "1": 1, "every-row": "every-row"}

colours_option = option(
    "--colours",
    "--colors",
    type=one_of(*get_args(Colours)),
    default="standard",
    help=later("With 5bukv, yellow is the right place and white is elsewhere."),
)
# `--vocabulary` for research, where any word will do.
any_vocabulary_option = option(
    "--vocabulary",
    type=one_of(*get_args(Vocabulary)),
    default="all",
    help=later("The words to choose from. Default: all."),
)
odds_options = together(
    option(
        "--weights",
        type=FILE,
        metavar="FILE",
        help=later("How likely each secret is: a word and a number on each line."),
    ),
    option(
        "--past",
        type=FILE,
        metavar="FILE",
        help=later("Secrets that were used before, and so are less likely."),
    ),
)


def top_option(default: int = RANKED) -> Decorator:
    return option(
        "--top",
        type=click.IntRange(1),
        default=default,
        metavar="N",
        help=later("How many of the best guesses to list."),
    )


@dataclass(frozen=True)
class Solving:
    strategy: StrategyName
    opener: str | None
    rule: Rule
    lies: str
    variant: Variant | None
    boards: int
    hedge: bool
    vocabulary: Vocabulary | None
    weights: Path | None
    past: Path | None

    def mode(self, common: Common) -> Mode:
        return Mode.named(
            rule=self.rule,
            lies=LIES[self.lies],
            variant=self.variant,
            boards=self.boards,
            scoring=common.scoring,
            tries=common.tries,
        )

    def advised(self, common: Common, puzzle: Puzzle) -> Puzzle:
        return advised(puzzle, self.vocabulary, self.weights, self.past, common.terminal.note)

    def puzzle(self, common: Common) -> Puzzle:
        return self.advised(common, Puzzle(common.dictionary(), self.mode(common)))

    def plan(self, dictionary: Dictionary, top: int = RANKED) -> Plan:
        openers = (checked(each, dictionary, listed=True) for each in comma_separated(self.opener))
        return Plan(self.strategy, tuple(openers), self.hedge, top)


_OPTIONS = together(
    option(
        "--strategy",
        type=one_of(*get_args(StrategyName)),
        default="optimal",
        help=later("How to choose guesses. Default: optimal."),
    ),
    option("--opener", metavar="WORD[,WORD]", help=later("Fixed first guesses.")),
    rule_option,
    option(
        "--lies",
        type=one_of(*LIES),
        default="0",
        help=later("The host may lie once, or shows one false tile in each row."),
    ),
    variant_option,
    boards_option,
    option(
        "--hedge/--no-hedge",
        default=True,
        help=later("Whether to allow for a secret that is not on our answer list. Default: yes."),
    ),
    vocabulary_option,
    odds_options,
)


def solving_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Add the options; the command gets them as `solving`."""

    @wraps(function)
    def with_solving(*arguments: Any, **given: Any) -> Any:
        solving = Solving(**{field.name: given.pop(field.name) for field in fields(Solving)})
        return function(*arguments, solving=solving, **given)

    return _OPTIONS(with_solving)
