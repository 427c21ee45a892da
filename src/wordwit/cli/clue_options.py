"""What `assist` and `suggest` are told of a game, beside its rows."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from typing import Any

from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.cli.base import option, together
from wordwit.cli.options import Common
from wordwit.cli.solver_options import Solving, colours_option
from wordwit.games.tiles.known import pattern_length, read_known
from wordwit.games.tiles.rows import Colours
from wordwit.play.assistant import Assistant
from wordwit.present.i18n import later


@dataclass(frozen=True)
class Told:
    pattern: str
    present: str
    absent: str
    colours: Colours

    def puzzle(self, common: Common, solving: Solving) -> Puzzle:
        """A pattern shows the length."""
        dictionary = common.dictionary(pattern_length(self.pattern))
        return solving.advised(common, Puzzle(dictionary, solving.mode(common)))

    def assistant(self, common: Common, puzzle: Puzzle, plan: Plan) -> Assistant:
        known = read_known(puzzle.dictionary, self.pattern, self.present, self.absent)
        note = common.terminal.note
        return Assistant(puzzle, plan, known=known, colours=self.colours, report=note)


_OPTIONS = together(
    option(
        "--pattern",
        metavar="_O__A",
        default="",
        help=later("The letters whose places you know, with _ for each of the others."),
    ),
    option(
        "--present",
        metavar="LETTERS",
        default="",
        help=later("Letters that are somewhere in the secret."),
    ),
    option(
        "--absent", metavar="LETTERS", default="", help=later("Letters that are not in the secret.")
    ),
    colours_option,
)


def clue_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Add the options; the command gets them as `told`."""

    @wraps(function)
    def with_told(*arguments: Any, **given: Any) -> Any:
        told = Told(**{field.name: given.pop(field.name) for field in fields(Told)})
        return function(*arguments, told=told, **given)

    return _OPTIONS(with_told)
