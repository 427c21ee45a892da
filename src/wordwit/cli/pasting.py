"""Taking in a shared result, and asking for the guesses that it lacks."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from wordwit.cli.base import option
from wordwit.cli.options import FILE, Common
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadInput
from wordwit.games.guesses import checked
from wordwit.games.marks import Colours
from wordwit.games.pasted import LONGEST_PASTE, Pasted, read_pasted
from wordwit.games.tiles import Row
from wordwit.present.i18n import _, later
from wordwit.present.sentences import say
from wordwit.words.dictionary import Dictionary

paste_option = option(
    "--paste",
    type=FILE,
    metavar="FILE",
    help=later("Read a shared result from a file, or from standard input with -."),
)


def take_paste(
    common: Common, path: Path, colours: Colours, boards: int = 1
) -> tuple[Pasted, Dictionary]:
    """The result, and the dictionary for it: a grid shows its own game and length."""
    pasted = read_pasted(_text(path, common.terminal), colours, boards)
    dictionary = replace(common, game=pasted.game_for(common.tile_game)).dictionary(pasted.length)
    if dictionary.length != pasted.length:
        raise BadInput("bad-paste:length", found=pasted.length, length=dictionary.length)
    return pasted, dictionary


def completed_rows(
    terminal: Terminal, pasted: Pasted, dictionary: Dictionary, known: Sequence[str | None]
) -> list[Row]:
    rows = []
    for number, (guess, marks) in enumerate(zip(known, pasted.marks, strict=True), 1):
        question = _("Which guess was row {row} ({marks})?").format(row=number, marks=marks)
        missing = BadInput("bad-paste:no-guess", row=number)
        word = (
            checked(guess, dictionary)
            if guess
            else ask_word(terminal, dictionary, question, missing)
        )
        rows.append(Row(word, marks))
    return rows


def ask_word(
    terminal: Terminal, dictionary: Dictionary, question: str, unanswered: BadInput
) -> str:
    while True:
        terminal.note(question)
        line = terminal.ask()
        if line is None:
            raise unanswered
        try:
            return checked(line, dictionary)
        except BadInput as error:
            terminal.note(say(error))


def _text(path: Path, terminal: Terminal) -> str:
    if str(path) != "-":
        with path.open("rb") as file:
            content = file.read(4 * LONGEST_PASTE + 4)
        wide = content.startswith((b"\xff\xfe", b"\xfe\xff"))
        return content.decode("utf-16" if wide else "utf-8", "replace")
    if sys.stdin.isatty():
        terminal.note(
            _("Paste the result, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).")
        )
    text = sys.stdin.read(LONGEST_PASTE + 1)
    terminal.return_to_keyboard()
    return text
