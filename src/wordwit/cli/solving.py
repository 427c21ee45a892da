"""The options that `suggest`, `assist` and `evaluate` share."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from typing import Any, get_args

from wordwit.advice.puzzle import Plan, Puzzle, StrategyName
from wordwit.cli.base import one_of, option, together
from wordwit.cli.options import Common, boards_option, comma_separated, rule_option, variant_option
from wordwit.errors import BadInput
from wordwit.games.clues import Rule
from wordwit.games.guesses import checked
from wordwit.games.marks import Colours
from wordwit.games.variants import Lies, Variant
from wordwit.present.i18n import later
from wordwit.words.dictionary import Dictionary

LIES: dict[str | None, Lies] = {None: 0, "0": 0, "1": 1, "every-row": "every-row"}

colours_option = option(
    "--colours",
    "--colors",
    type=one_of(*get_args(Colours)),
    default="standard",
    help=later("With 5bukv, yellow is the right place and white is elsewhere."),
)


@dataclass(frozen=True)
class Solving:
    strategy: StrategyName
    opener: str | None
    rule: Rule
    lies: str | None
    variant: Variant | None
    boards: int
    hedge: bool

    def puzzle(self, common: Common, dictionary: Dictionary) -> Puzzle:
        lies = LIES[self.lies]
        if self.variant == "fib":
            if self.lies not in (None, "every-row"):
                raise BadInput("bad-combination", first="--variant fib", second=f"--lies {lies}")
            lies = "every-row"
        absurd = self.variant == "absurd"
        return Puzzle(
            dictionary, common.scoring, self.rule, common.tries, lies, self.boards, absurd
        )

    def plan(self, dictionary: Dictionary) -> Plan:
        openers = (checked(each, dictionary, listed=True) for each in comma_separated(self.opener))
        return Plan(self.strategy, tuple(openers), self.hedge)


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
        type=one_of("0", "1", "every-row"),
        help=later("The host may lie once, or shows one false tile in each row."),
    ),
    variant_option,
    boards_option,
    option(
        "--hedge/--no-hedge",
        default=True,
        help=later("Whether to allow for a secret that is not on our answer list. Default: yes."),
    ),
)


def solving_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Add the options; the command gets them as `solving`."""

    @wraps(function)
    def with_solving(*arguments: Any, **given: Any) -> Any:
        solving = Solving(**{field.name: given.pop(field.name) for field in fields(Solving)})
        return function(*arguments, solving=solving, **given)

    return _OPTIONS(with_solving)
