"""The options that the commands of the solver share."""

from typing import get_args

import click

from wordwit.advice.puzzle import StrategyName, Vocabulary
from wordwit.cli.base import one_of, option, together
from wordwit.cli.options import (
    FILE,
    boards_option,
    preset_option,
    rule_option,
    variant_option,
    vocabulary_option,
)
from wordwit.games.mode import Lies
from wordwit.games.tiles.rows import Colours
from wordwit.present.i18n import later

colours_option = option(
    "--colours",
    "--colors",
    type=one_of(*get_args(Colours)),
    help=later("With 5bukv, yellow is the right place and white is elsewhere."),
)
# `--vocabulary` for research, where any word will do.
any_vocabulary_option = option(
    "--vocabulary",
    type=one_of(*get_args(Vocabulary)),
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


top_option = option(
    "--top",
    type=click.IntRange(1),
    metavar="N",
    help=later("How many of the best guesses to list."),
)
guess_option = option(
    "--guess", metavar="WORD", help=later("A guess of your own, to value beside the best one.")
)
goal_option = option(
    "--goal",
    metavar="mean|worst|within:K",
    help=later(
        "What to play for: the fewest guesses on average, the shortest longest game, "
        "or the most wins by guess K. Default: mean."
    ),
)
hedge_option = option(
    "--hedge/--no-hedge",
    default=True,
    help=later("Whether to allow for a secret that is not on our answer list. Default: yes."),
)
clue_options = together(
    option(
        "--pattern",
        metavar="_O__A",
        help=later("The letters whose places you know, with _ for each of the others."),
    ),
    option("--present", metavar="LETTERS", help=later("Letters that are somewhere in the secret.")),
    option("--absent", metavar="LETTERS", help=later("Letters that are not in the secret.")),
)
solving_options = together(
    preset_option,
    option(
        "--strategy",
        type=one_of(*get_args(StrategyName)),
        help=later("How to choose guesses. Default: optimal."),
    ),
    goal_option,
    option("--opener", metavar="WORD[,WORD]", help=later("Fixed first guesses.")),
    rule_option,
    option(
        "--lies",
        type=click.Choice(get_args(Lies), case_sensitive=False),
        help=later("The host may lie once, or shows one false tile in each row."),
    ),
    variant_option,
    boards_option,
    hedge_option,
    vocabulary_option,
    odds_options,
)
