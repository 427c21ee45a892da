"""`wordwit openers`."""

from typing import get_args

import click
from rich.table import Table

from wordwit.advice.puzzle import Puzzle, StrategyName, Vocabulary
from wordwit.cli.base import one_of, option, subcommand
from wordwit.cli.options import Common, common_options, rule_option
from wordwit.cli.solver_options import any_vocabulary_option, top_option
from wordwit.games.mode import Mode
from wordwit.games.tiles.clues import Rule
from wordwit.play.advising import advised
from wordwit.present.i18n import _, later
from wordwit.words.alphabets import shout


@subcommand(
    "openers",
    later("Rank the best one, two or three fixed first guesses."),
    "openers --size 2",
    "openers --lang ru --strategy probe",
)
@option(
    "--size",
    type=click.Choice([1, 2, 3]),
    default=1,
    help=later("How many fixed words. Default: 1."),
)
@option(
    "--strategy",
    type=one_of(*get_args(StrategyName)),
    help=later("How to play on. Default: optimal after one word, and probe after more."),
)
@rule_option
@any_vocabulary_option
@top_option(10)
@common_options
def command(
    common: Common,
    size: int,
    strategy: StrategyName | None,
    rule: Rule,
    vocabulary: Vocabulary,
    top: int,
) -> None:
    mode = Mode.named(rule=rule, scoring=common.scoring, tries=common.tries)
    puzzle = advised(Puzzle(common.dictionary(), mode), vocabulary)

    from wordwit.advice.openers import rank_openers

    with common.terminal.working("openings", "shortlist"):
        ranking = rank_openers(puzzle, size, strategy or ("probe" if size > 1 else "optimal"), top)
    records = [
        {"guesses": words, "score": each.mean, "lost": each.lost, "histogram": each.histogram}
        for words, each in ranking
    ]
    common.terminal.emit(ranking=records)

    table = Table(box=None, pad_edge=False)
    table.add_column(_("Opening"))
    for heading in (_("Mean"), _("Won in four"), _("Lost")):
        table.add_column(heading, justify="right")
    for words, result in ranking:
        early = sum(games for guesses, games in result.histogram.items() if guesses <= 4)
        table.add_row(
            shout(" ".join(words)),
            f"{result.mean:.4f}",
            f"{early / result.games:.1%}",
            str(result.lost),
        )
    common.terminal.show(table)
