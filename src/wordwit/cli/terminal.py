"""Talking to a person or a script, on a terminal or through pipes."""

import json
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from threading import Lock
from typing import Any

import click
from rich.console import Console, RenderableType
from rich.text import Text

from wordwit.cli.tiles import Tiles
from wordwit.errors import Notice, WordwitError
from wordwit.present.i18n import _, later, use_language
from wordwit.present.sentences import say
from wordwit.watch import Watch, watching
from wordwit.words.alphabets import capitals_of
from wordwit.words.languages import LANGUAGES

LONGEST_LINE = 10_000
# Work that is over sooner than this shows no progress bar.
PATIENCE = 0.7
TASKS = {
    "guesses": later("Comparing guesses"),
    "games": later("Playing games"),
    "openings": later("Choosing first guesses"),
    "shortlist": later("Checking the best of them"),
}


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


class Terminal:
    """With `as_json`, standard output carries only JSON, and `show` stays silent."""

    def __init__(
        self, as_json: bool = False, colour_blind: bool = False, ui_lang: str | None = None
    ) -> None:
        self.as_json = as_json
        self.colour_blind = colour_blind
        self.ui_lang = ui_lang

    @cached_property
    def out(self) -> Console:
        return _Console(markup=False, highlight=False, emoji=False)

    @cached_property
    def err(self) -> Console:
        return _Console(markup=False, highlight=False, emoji=False, stderr=True)

    @property
    def tiles(self) -> Tiles:
        return Tiles(self.out.width, self.colour_blind)

    @property
    def interactive(self) -> bool:
        return sys.stdin.isatty() and not self.as_json

    def show(self, *lines: RenderableType, style: str | None = None) -> None:
        if not self.as_json:
            for line in lines or [""]:
                # Through a pipe, a sentence stays on one line for whoever searches it.
                self.out.print(line, style=style, soft_wrap=not self.out.is_terminal)

    def show_unbroken(self, line: str, style: str | None = None) -> None:
        """A command or a path, which a line break would spoil for whoever copies it."""
        if not self.as_json:
            self.out.print(line, style=style, soft_wrap=True)

    def show_all(self, lines: Iterable[RenderableType], style: str | None = None) -> None:
        for line in lines:
            self.show(line, style=style)

    def emit(self, **fields: Any) -> None:
        if self.as_json:
            text = json.dumps(fields, ensure_ascii=False)
            print(text if can_show(text) else json.dumps(fields), flush=True)

    def note(self, message: Notice | str | Text) -> None:
        """An aside, on standard error."""
        text = message if isinstance(message, str | Text) else say(message)
        self.err.print(text, soft_wrap=not self.err.is_terminal)

    def speak(self, lang: str) -> None:
        """Messages follow the words, unless a language was chosen or the terminal lacks it."""
        lang = self.ui_lang or lang
        use_language(lang if self.as_json or can_show(LANGUAGES[lang].alphabet) else "en")

    def check_letters(self, alphabet: str) -> None:
        """Learn the alphabet in play, and warn if it cannot be shown."""
        if command := click.get_current_context(silent=True):
            command.with_resource(capitals_of(alphabet))
        if not self.as_json and not can_show(alphabet):
            self.note(_("This terminal cannot show these letters. Try setting PYTHONUTF8=1."))

    def complain(self, error: WordwitError, **fields: Any) -> None:
        """An error that a session survives."""
        self.emit(error={"code": error.code, "message": say(error), **fields})
        self.show(say(error), style="red")

    def ask(self, prompt: str = "> ") -> str | None:
        """The next line, or None at the end of input."""
        if self.interactive:
            with suppress(ImportError):  # Windows edits lines by itself
                import readline  # noqa: F401
            try:
                return input(prompt)
            except EOFError:
                print()
                return None
        line = rest = sys.stdin.readline(LONGEST_LINE)
        while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_LINE)
        return line.rstrip("\r\n").lstrip("\ufeff") if line else None

    def return_to_keyboard(self) -> None:
        """After a pipe has been read to its end, take further input from the person."""
        if sys.stdout.isatty() and not sys.stdin.isatty():
            with suppress(OSError):
                sys.stdin = open("CON" if os.name == "nt" else "/dev/tty")  # noqa: PTH123, SIM115

    @contextmanager
    def working(self, *tasks: str) -> Iterator[None]:
        """Around the solver's work: shows the progress of these tasks."""
        with ExitStack() as stack:
            bars = _Bars(self, stack, tasks)
            with watching(Watch(bars.update)):
                yield


class _Bars:
    """Progress bars that appear only once the work has proved slow."""

    def __init__(self, terminal: Terminal, stack: ExitStack, tasks: tuple[str, ...]) -> None:
        self._terminal, self._stack, self._tasks = terminal, stack, tasks
        self._started = time.monotonic()
        self._lock = Lock()
        self._bars: dict[str, Any] = {}

    @cached_property
    def _progress(self) -> Any:
        from rich.progress import Progress

        progress = Progress(
            console=self._terminal.err,
            transient=self._terminal.err.is_terminal,
            redirect_stdout=False,
        )
        return self._stack.enter_context(progress)

    def update(self, task: str, done: int, total: int) -> None:
        if task not in self._tasks or time.monotonic() - self._started < PATIENCE:
            return
        with self._lock:
            if task not in self._bars and done < total:
                self._bars[task] = self._progress.add_task(_(TASKS[task]))
            if task in self._bars:
                self._progress.update(self._bars[task], completed=done, total=total)


def can_show(text: str) -> bool:
    """Whether the encoding of standard output has these characters."""
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True
