"""`wordwit evaluate`."""

from pathlib import Path

import click

from wordwit.advice.results import Evaluation
from wordwit.advice.trees import TreeFormat
from wordwit.app.research import Evaluate, evaluate, evaluate_letters
from wordwit.cli.base import option, subcommand
from wordwit.cli.histogram import histogram
from wordwit.cli.options import FILE, common_options, given, with_words
from wordwit.cli.solver_options import solving_options
from wordwit.cli.terminal import Terminal
from wordwit.cli.tree_options import check_tree, tree_options, write_tree
from wordwit.errors import BadInput, Setting, clash
from wordwit.games.registry import is_hangman
from wordwit.present.charts import evaluation_lines, shares_won
from wordwit.present.i18n import later, ngettext
from wordwit.present.records import evaluation_record


@subcommand(
    "evaluate",
    later("Play a strategy against every secret, and draw the histogram."),
    "evaluate --strategy eliminate",
    "evaluate --strategy cover --opener query,mango --sample 500",
    "evaluate --strategy entropy --each --tree entropy.txt",
)
@solving_options
@option(
    "--secrets", type=FILE, metavar="FILE", help=later("Play against these. Default: every answer.")
)
@option(
    "--sample",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help=later("Play only this many games."),
)
@option("--seed", type=int, metavar="N", help=later("The same number gives the same sample."))
@option("--each", is_flag=True, help=later("Show the guesses of each game."))
@tree_options
@common_options(Evaluate)
def command(
    terminal: Terminal, request: Evaluate, each: bool, tree: Path | None, tree_format: TreeFormat
) -> None:
    if is_hangman(request.game):
        from wordwit.cli.show_letters import show_evaluation

        for name in sorted(given() & {"each", "tree", "tree_format"}):
            raise BadInput("bad-option:hangman", option=Setting(name))
        with terminal.working("games"):
            letters = evaluate_letters(request)
        show_evaluation(terminal, letters)
        return
    request = with_words(terminal, request)
    if tree and request.mode.twist:
        raise clash(Setting("tree"), request.mode.twist)
    check_tree(tree, request)
    with terminal.working("games", "openings"):
        evaluation = evaluate(request)
    if tree:  # first, since a reader may close the output early
        games = {guesses[-1]: guesses for guesses in evaluation.results.values()}
        write_tree(tree, games, tree_format, request.mode)
    terminal.emit(**evaluation_record(evaluation, each))
    if each:
        terminal.show(_games(evaluation), "")
    _show(terminal, evaluation)


def _games(result: Evaluation) -> str:
    return "\n".join(
        f"{secret}  {len(guesses)}{'!' if 0 < result.limit < len(guesses) else ' '} "
        + " ".join(guesses)
        for secret, guesses in result.results.items()
    )


def _show(terminal: Terminal, result: Evaluation) -> None:
    heading, summary = evaluation_lines(result)
    terminal.show(heading, style="bold")
    terminal.show_all(
        histogram(result.histogram, terminal.out.width, result.limit, shares_won(result))
    )
    terminal.show(summary)
    if result.unknown:
        unknown = ngettext(
            "{count} secret is in no list, and was left out.",
            "{count} secrets are in no list, and were left out.",
            result.unknown,
        )
        terminal.show(unknown.format(count=result.unknown))
