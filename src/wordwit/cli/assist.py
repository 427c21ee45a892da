"""`wordwit assist`."""

from dataclasses import replace
from pathlib import Path

import click

from wordwit.cli.base import subcommand
from wordwit.cli.options import Common, everywhere
from wordwit.cli.pasting import completed_rows, paste_option, take_paste
from wordwit.cli.solving import Solving, colours_option, solving_options
from wordwit.errors import BadInput
from wordwit.games.marks import Colours, read_rows
from wordwit.present.i18n import later


@subcommand(
    "assist",
    later(
        "Solve a game that you are playing elsewhere. It names a guess, and you type its colours."
    ),
    "assist",
    "assist --strategy eliminate",
    "assist --lang ru --colours 5bukv",
)
@click.argument("rows", nargs=-1, metavar="[ROW]...")
@solving_options
@paste_option
@colours_option
@everywhere
def command(
    common: Common, solving: Solving, rows: tuple[str, ...], paste: Path | None, colours: Colours
) -> None:
    if paste is None:
        dictionary = common.dictionary()
        played = read_rows(rows, dictionary, solving.boards, colours)
    elif rows:
        raise BadInput("bad-combination", first="--paste", second=rows[0])
    else:
        pasted, dictionary = take_paste(common, paste, colours, solving.boards)
        played = completed_rows(common.terminal, pasted, dictionary, pasted.guesses)
    puzzle, plan = solving.puzzle(common, dictionary), solving.plan(dictionary)
    if paste is not None and not puzzle.variants:
        puzzle = replace(puzzle, rule=pasted.rule_for(puzzle.rule))

    from wordwit.cli.assisting import Assistant

    Assistant(common.terminal, puzzle, plan, colours).run(played)
