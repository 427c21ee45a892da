"""`wordwit prove`."""

import re
from dataclasses import replace
from pathlib import Path

import click
from rich.table import Table

from wordwit.advice.puzzle import Goal
from wordwit.advice.trees import TreeFormat
from wordwit.app.research import Prove, prove
from wordwit.cli.base import option, subcommand
from wordwit.cli.main import INTERRUPTED
from wordwit.cli.options import common_options, rule_option, with_words
from wordwit.cli.show_advice import show_contradiction
from wordwit.cli.solver_options import (
    any_vocabulary_option,
    colours_option,
    goal_option,
    odds_options,
)
from wordwit.cli.terminal import Terminal
from wordwit.cli.tree_options import check_tree, tree_options, write_tree
from wordwit.errors import BadInput, Contradiction
from wordwit.present.i18n import _, later
from wordwit.present.proofs import (
    bound_line,
    figure_lines,
    proof_record,
    ranking_columns,
    verdict_line,
)
from wordwit.proof.verdict import Proof, ProofInterrupted
from wordwit.watch import Watch, watch, watching

SIZE = re.compile(r"([0-9]{1,9}(?:\.[0-9]+)?) ?(?:([MG])i?B?)?", re.IGNORECASE)


@subcommand(
    "prove",
    later("Find the best strategy for a goal, and prove that none is better."),
    "prove --opener crane --tree crane.html --tree-format html",
    "prove --opener query,mango --goal within:4",
    "prove --rule hard crane:BYBBB",
    "prove --game nerdle --length 6 --top 10",
)
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@goal_option
@option(
    "--opener", metavar="WORD[,WORD]", help=later("Fix the next guesses. Default: try them all.")
)
@option(
    "--size",
    type=click.Choice([1, 2]),
    help=later("With 2, find the best two words to play whatever their colours."),
)
@option(
    "--top",
    type=click.IntRange(1),
    metavar="N",
    help=later("List this many of the best guesses, each with its exact figures."),
)
@rule_option
@any_vocabulary_option
@odds_options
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
    help=later("The most memory for the search, such as 500M. Default: 2G."),
)
@colours_option
@common_options(Prove)
def command(
    terminal: Terminal,
    request: Prove,
    tree: Path | None,
    tree_format: TreeFormat,
    memory: str | None,
) -> int:
    request = with_words(terminal, request)
    size = None if memory is None else _bytes(memory)
    request = replace(request, with_tree=tree is not None, memory=size, resume=True)
    check_tree(tree, request)
    try:
        proof = _prove(terminal, request)
    except Contradiction as error:
        show_contradiction(terminal, error, request.dictionary().length)
        return error.exit_status
    except ProofInterrupted as interruption:
        _show_interrupted(terminal, interruption, request)
        if tree:
            terminal.note(_("The strategy was not written to its file."))
        return INTERRUPTED
    try:
        _show(terminal, proof, request)
    finally:  # a reader may close the output early
        if tree and proof.tree:
            write_tree(tree, proof.tree, tree_format, request.mode, request.played())
    return 0


def _prove(terminal: Terminal, request: Prove) -> Proof:
    pause = _("Getting the solver ready. This takes a little while, but only the first time.")
    with terminal.working("guesses"):
        show_bars = watch().progress

        def progress(task: str, done: int, total: int) -> None:
            if task == "compiling" and not done:
                terminal.note(pause)
            show_bars(task, done, total)

        with watching(Watch(progress)):
            return prove(request)


def _bytes(size: str) -> int:
    """A bare number is megabytes."""
    found = SIZE.fullmatch(size.strip())
    if not found:
        raise BadInput("bad-memory", memory=size)
    return int(float(found[1]) * (2**30 if found[2] in ("G", "g") else 2**20))


def _show(terminal: Terminal, proof: Proof, request: Prove) -> None:
    vocabulary = request.vocabulary or "all"
    terminal.emit(**proof_record(proof, ranked=bool(request.top)), vocabulary=vocabulary)
    terminal.show(*figure_lines(proof))
    if proof.ranking:
        terminal.show(_ranking_table(proof))
    terminal.show(verdict_line(proof, fixed=bool(request.opener)), style="bold")
    if vocabulary == "familiar":
        terminal.show(_("This is among strategies that play only familiar words and the secrets."))


def _show_interrupted(terminal: Terminal, stop: ProofInterrupted, request: Prove) -> None:
    goal = Goal.parse(request.goal)
    if stop.best:
        _show(terminal, stop.best, request)
    else:
        terminal.emit(guess=None, proven=False, goal=str(goal), bound=stop.bound)
        terminal.show(_("Interrupted before any strategy was found."), style="bold")
    if not (stop.best and stop.best.proven):
        terminal.show(bound_line(stop.bound, goal, stop.weighted))


def _ranking_table(proof: Proof) -> Table:
    table, columns = Table(box=None, pad_edge=False), ranking_columns(proof)
    for place, heading in enumerate(columns):
        table.add_column(heading, justify="left" if place == 1 else "right")
    for row in zip(*columns.values(), strict=True):
        table.add_row(*row)
    return table
