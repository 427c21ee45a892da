"""`wordwit verify`."""

import click

from wordwit.app.research import Verify, verify
from wordwit.cli.base import subcommand
from wordwit.cli.histogram import histogram
from wordwit.cli.options import FILE, common_options, rule_option, with_words
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadTree
from wordwit.present.i18n import _, later, ngettext


@subcommand(
    "verify",
    later("Check a strategy tree by replaying it. It may be ours, Alex Selby's or nested JSON."),
    "verify crane.txt",
    "verify salet.tree --rule hard --answers answers.txt --guesses guesses.txt",
    "verify after-crane.txt crane:BYBBB",
)
@click.argument("tree", type=FILE, metavar="FILE")
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@rule_option
@common_options(Verify)
def command(terminal: Terminal, request: Verify) -> int:
    try:
        result = verify(with_words(terminal, request))
    except BadTree as error:
        terminal.complain(error, line=error.line)
        return error.exit_status
    terminal.emit(**result._asdict())
    verdict = ngettext(
        "The tree is valid: it wins its {games} game.",
        "The tree is valid: it wins all {games} games.",
        result.games,
    )
    terminal.show(verdict.format(games=result.games), style="bold")
    terminal.show_all(histogram(result.histogram, terminal.out.width))
    figures = _("Guesses in total: {total}. Mean: {mean:.4f}. Longest game: {worst}.")
    terminal.show(figures.format(total=result.total, mean=result.mean, worst=result.worst))
    return 0
