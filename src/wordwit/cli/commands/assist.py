"""`wordwit assist`."""

from collections.abc import Sequence
from pathlib import Path

import click

from wordwit.advice.puzzle import Puzzle
from wordwit.cli.base import subcommand
from wordwit.cli.clue_options import Told, clue_options
from wordwit.cli.options import Common, common_options
from wordwit.cli.prompt.assistant import AssistantPrompt
from wordwit.cli.prompt.pasting import asking, paste_option, pasted_text
from wordwit.cli.solver_options import Solving, solving_options, top_option
from wordwit.games.tiles.rows import Colours
from wordwit.games.tiles.scoring import Row
from wordwit.play.assistant import Assistant
from wordwit.play.pasting import completed_rows, take_paste
from wordwit.present.i18n import _, later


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
@top_option()
@paste_option
@clue_options
@common_options
def command(
    common: Common,
    solving: Solving,
    told: Told,
    rows: tuple[str, ...],
    paste: Path | None,
    top: int,
) -> None:
    terminal = common.terminal

    def start(puzzle: Puzzle, played: Sequence[str | Row]) -> Assistant:
        assistant = told.assistant(common, puzzle, solving.plan(puzzle.dictionary, top))
        assistant.add(*played)
        terminal.expect_advice(puzzle.dictionary.length, puzzle.mode)
        return assistant

    def from_paste(text: str, colours: Colours, guesses: Sequence[str] = ()) -> Assistant:
        mode = solving.mode(common)
        puzzle, pasted = take_paste(text, common.tile_choice, mode, colours, guesses)
        common.follow(puzzle.dictionary)
        if puzzle.mode.rule != mode.rule:
            terminal.note(_("The result has a star, so the advice obeys the hard rule."))
        played = completed_rows(pasted.guesses, pasted.marks, puzzle.dictionary, asking(terminal))
        assistant = start(solving.advised(common, puzzle), played)
        assistant.colours = colours
        return assistant

    if paste is None:
        assistant = start(told.puzzle(common, solving), rows)
    else:
        assistant = from_paste(pasted_text(paste, terminal), told.colours, rows)
    AssistantPrompt(terminal, assistant, from_paste).run()
