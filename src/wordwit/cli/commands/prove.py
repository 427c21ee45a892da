"""`wordwit prove`."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click
from rich.table import Table

from wordwit.advice.trees import TreeFormat, tree_text
from wordwit.app.research import Prove, prove
from wordwit.cli.base import option, subcommand
from wordwit.cli.main import INTERRUPTED
from wordwit.cli.options import common_options, rule_option, with_words
from wordwit.cli.show_advice import show_contradiction
from wordwit.cli.solver_options import any_vocabulary_option, colours_option
from wordwit.cli.terminal import Terminal
from wordwit.cli.tree_options import check_tree, tree_options
from wordwit.errors import BadInput, Contradiction
from wordwit.present.advice import remaining_line, widened_line
from wordwit.present.i18n import _, later
from wordwit.words.alphabets import shout

if TYPE_CHECKING:
    from wordwit.proof.proving import Proof

SIZE = re.compile(r"([0-9]{1,9}(?:\.[0-9]+)?) ?(?:([MG])i?B?)?", re.IGNORECASE)


@subcommand(
    "prove",
    later("Find the strategy with the fewest guesses in total, and prove that none is better."),
    "prove --opener crane --tree crane.txt",
    "prove --rule hard crane:BYBBB",
    "prove --game nerdle --length 6 --top 10",
)
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@option("--opener", metavar="WORD", help=later("Fix the next guess. Default: try them all."))
@option(
    "--top",
    type=click.IntRange(1),
    metavar="N",
    help=later("List this many of the best guesses, each with its exact total."),
)
@rule_option
@any_vocabulary_option
@tree_options
@option(
    "--cluster",
    metavar="ADDRESS",
    help=later("Share the work out on the Dask scheduler at this address; “local” starts one."),
)
@option("--jobs", type=int, metavar="N", help=later("The number of threads. Default: all cores."))
@option(
    "--memory",
    metavar="SIZE",
    default="2G",
    help=later("The most memory for the search, such as 500M. Default: 2G."),
)
@colours_option
@common_options(Prove)
def command(
    terminal: Terminal, request: Prove, tree: Path | None, tree_format: TreeFormat, memory: str
) -> int:
    request = with_words(terminal, request)
    request = replace(request, with_tree=tree is not None, memory=_bytes(memory), resume=True)
    check_tree(tree, request)

    from wordwit.proof import compiling
    from wordwit.proof.proving import ProofInterrupted

    pause = _("Getting the solver ready. This takes a little while, but only the first time.")
    compiling.on_first_compile(lambda: terminal.note(pause))
    try:
        with terminal.working("guesses"):
            proof = prove(request)
    except Contradiction as error:
        show_contradiction(terminal, error, request.dictionary().length)
        return error.exit_status
    except ProofInterrupted as interruption:
        _show(terminal, interruption.best, request)
        if tree:
            terminal.note(_("The strategy was not written to its file."))
        return INTERRUPTED
    _show(terminal, proof, request)
    if tree and proof.tree:
        text = tree_text(proof.tree, tree_format, request.scoring, request.played())
        tree.write_text(text, "utf-8", newline="\n")
    return 0


def _bytes(size: str) -> int:
    """A bare number is megabytes."""
    found = SIZE.fullmatch(size.strip())
    if not found:
        raise BadInput("bad-memory", memory=size)
    return int(float(found[1]) * (2**30 if found[2] in ("G", "g") else 2**20))


def _show(terminal: Terminal, proof: Proof, request: Prove) -> None:
    vocabulary = request.vocabulary or "all"
    ranking = [{"guess": guess, "total": total} for guess, total in proof.ranking.items()]
    terminal.emit(
        guess=proof.guess,
        total=proof.total,
        mean=proof.mean,
        proven=proof.proven,
        remaining=proof.secrets,
        widened=proof.widened,
        nodes=proof.nodes,
        vocabulary=vocabulary,
        **({"ranking": ranking} if request.top else {}),
    )
    if proof.widened:
        terminal.show(widened_line())
    if not proof.proven:
        verdict = _("Interrupted. The best strategy so far opens with {guess}; it is not proven.")
    elif request.opener:
        verdict = _("Proven: no strategy that opens with {guess} does better.")
    else:
        verdict = _("Proven: no guess is better than {guess}.")
    figures = _("Guesses in total: {total}. Mean: {mean}.")
    terminal.show(
        remaining_line(proof.secrets), figures.format(total=proof.total, mean=f"{proof.mean:.4f}")
    )
    if proof.ranking:
        terminal.show(_ranking_table(proof))
    terminal.show(verdict.format(guess=shout(proof.guess)), style="bold")
    if vocabulary == "familiar":
        terminal.show(_("This is among strategies that play only familiar words and the secrets."))


def _ranking_table(proof: Proof) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column("", justify="right")
    table.add_column(_("Guess"))
    for heading in (_("Total"), _("Mean")):
        table.add_column(heading, justify="right")
    for place, (guess, total) in enumerate(proof.ranking.items(), 1):
        table.add_row(str(place), shout(guess), str(total), f"{total / proof.secrets:.4f}")
    return table
