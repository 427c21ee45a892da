"""Taking in a shared result, and asking for the guesses that it lacks."""

import sys
from pathlib import Path

from rich.text import Text

from wordwit.app.pasting import Ask
from wordwit.cli.base import option
from wordwit.cli.options import FILE
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadInput
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.pasted import LONGEST_PASTE
from wordwit.games.tiles.scoring import Row
from wordwit.play.setup import WordChoice
from wordwit.present.i18n import _, later
from wordwit.words.reading import decoded

_HOW_TO_PASTE = later(
    "Paste the result, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter)."
)
_HOW_TO_END = later(
    "At the end of this result, press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter)."
)

paste_option = option(
    "--paste",
    type=FILE,
    metavar="FILE",
    help=later("Read a shared result from a file, or from standard input with -."),
)


def follow(terminal: Terminal, request: WordChoice, dictionary: Dictionary) -> None:
    """The words of a paste may be in another language than was expected."""
    if dictionary.lang != request.lang and not request.origin:
        terminal.speak(dictionary.lang)
    terminal.check_letters(dictionary.alphabet)


def asking(terminal: Terminal) -> Ask:
    def ask(missing: BadInput, dictionary: Dictionary) -> str:
        question = _question(terminal, **missing.details)
        while True:
            terminal.note(question)
            line = terminal.ask()
            if line is None:
                raise missing
            try:
                return checked(line, dictionary)
            except BadInput as error:
                terminal.note(error)

    return ask


def _question(terminal: Terminal, row: int | None = None, marks: str = "") -> Text:
    if row is None:
        return Text(_("What was the secret?"))
    tiles = terminal.tiles.boards([[Row("?" * len(reply), reply)] for reply in marks.split("/")])
    return Text("\n").join([Text(_("Which guess was row {row}?").format(row=row)), *tiles])


def pasted_at_prompt(terminal: Terminal, heading: str = "") -> str:
    """The lines up to the end of input, after any `heading` that has come already."""
    terminal.note(_(_HOW_TO_END if heading else _HOW_TO_PASTE))
    text = heading
    while len(text) <= LONGEST_PASTE and (line := terminal.ask("")) is not None:
        text += "\n" + line
    return text


def pasted_text(path: Path, terminal: Terminal) -> str:
    if str(path) != "-":
        with path.open("rb") as file:
            content = file.read(4 * LONGEST_PASTE + 5)
        if len(content) > 4 * LONGEST_PASTE + 4:
            raise BadInput("bad-paste:too-long")
        return decoded(content)
    if sys.stdin.isatty():
        terminal.note(_(_HOW_TO_PASTE))
    text = sys.stdin.read(LONGEST_PASTE + 1)
    terminal.return_to_keyboard()
    return text
