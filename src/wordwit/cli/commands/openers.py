"""`wordwit openers`."""

from dataclasses import replace
from typing import get_args

import click
from rich.table import Table

from wordwit.advice.puzzle import StrategyName
from wordwit.app.research import RankOpeners, rank_openers
from wordwit.cli.base import one_of, option, subcommand
from wordwit.cli.options import common_options, rule_option, with_words
from wordwit.cli.solver_options import any_vocabulary_option, top_option
from wordwit.cli.terminal import Terminal
from wordwit.present.advice import percent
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
    help=later("How many fixed words. Default: 1."),
)
@option(
    "--strategy",
    type=one_of(*get_args(StrategyName)),
    help=later("How to play on. Default: optimal after one word, and probe after more."),
)
@rule_option
@any_vocabulary_option
@top_option
@common_options(RankOpeners)
def command(terminal: Terminal, request: RankOpeners) -> None:
    if request.size > 1 and "strategy" not in request.given:
        request = replace(request, strategy="probe")
    request = with_words(terminal, request)
    with terminal.working("openings", "shortlist"):
        ranking = rank_openers(request)
    records = [
        {"guesses": words, "score": each.mean, "lost": each.lost, "histogram": each.histogram}
        for words, each in ranking
    ]
    terminal.emit(ranking=records)

    table = Table(box=None, pad_edge=False)
    table.add_column(_("Opening"))
    for heading in (_("Mean"), _("Won in four"), _("Lost")):
        table.add_column(heading, justify="right")
    for words, result in ranking:
        early = max(share for turn, share in result.won_by.items() if turn <= 4)
        table.add_row(
            shout(" ".join(words)),
            f"{result.mean:.4f}",
            percent(early, 1),
            str(result.lost),
        )
    terminal.show(table)
