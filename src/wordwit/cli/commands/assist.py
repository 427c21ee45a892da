"""`wordwit assist`."""

from dataclasses import replace
from pathlib import Path

import click

from wordwit.app.advising import Advise, assist
from wordwit.app.assistant import Assistant
from wordwit.cli.base import subcommand
from wordwit.cli.options import common_options, require_tiles
from wordwit.cli.prompt.assist import AssistantPrompt
from wordwit.cli.prompt.pasting import asking, follow, paste_option, pasted_text
from wordwit.cli.solver_options import (
    clue_options,
    colours_option,
    guess_option,
    solving_options,
    top_option,
)
from wordwit.cli.terminal import Terminal
from wordwit.games.tiles.rows import Colours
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
@top_option
@guess_option
@paste_option
@clue_options
@colours_option
@common_options(Advise)
def command(terminal: Terminal, request: Advise, paste: Path | None) -> None:
    def start(asked: Advise) -> Assistant:
        assistant = assist(asked, asking(terminal))
        follow(terminal, asked, assistant.puzzle.dictionary)
        return assistant

    def from_paste(text: str, colours: Colours) -> Assistant:
        return start(replace(request, paste=text, colours=colours, rows=()))

    require_tiles(request)
    text = None if paste is None else pasted_text(paste, terminal)
    AssistantPrompt(terminal, start(replace(request, paste=text)), from_paste).run(request.guess)
