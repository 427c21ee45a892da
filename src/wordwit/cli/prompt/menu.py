"""What a bare `wordwit` offers. It shows the command behind each choice, so that one learns it."""

import shlex
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any, NamedTuple

import click
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

from wordwit.cli.options import given, locale_language
from wordwit.cli.terminal import Terminal
from wordwit.games.mode import LEVELS
from wordwit.games.tiles.rules import WORDLE
from wordwit.play.setup import LISTS
from wordwit.present.i18n import _, later
from wordwit.present.names import STRATEGIES, level_name
from wordwit.words.languages import LANGUAGES


class Entry(NamedTuple):
    label: str
    command: str
    settings: tuple[str, ...] = ()  # those that apply to it, beside the language
    brief: bool = False  # it is over at once, so the menu goes on
    unused: tuple[str, ...] = ()  # the options of every command that it would refuse


_PLAYING = ("scoring", "tries")
SECTIONS = {
    later("Play"): (
        Entry("Wordle", "play", ("length", "level")),
        Entry(later("Today's puzzle"), "play --daily", ("length", "level")),
        Entry(later("The plain game"), "play --preset plain", ("length", "level")),
        Entry(later("Nerdle, with equations"), "play --game nerdle", ("level",)),
        Entry(later("Hangman"), "hangman"),
        Entry(later("In the browser"), "serve", ("length",)),
    ),
    later("A game from elsewhere"): (
        Entry(later("Solve a Wordle"), "assist", ("length", "strategy")),
        Entry(later("Solve a Nerdle"), "assist --game nerdle", ("strategy",)),
        Entry(later("Review a finished game"), "review", brief=True),
    ),
    later("Look up"): (
        Entry(later("Your statistics"), "stats", brief=True, unused=(*_PLAYING, *LISTS, "column")),
        Entry(
            later("Where the words come from"),
            "words source",
            ("length",),
            brief=True,
            unused=_PLAYING,
        ),
    ),
}
ENTRIES = [entry for entries in SECTIONS.values() for entry in entries]
# With fewer columns than this beside the labels, a command is shown only when it is chosen.
COMMAND_ROOM = 40
NOTEBOOK = "python3 tools/open_notebook.py"
LEVEL_NOTES = {
    "easy": later("warns when a guess ignores a clue"),
    "normal": later("any word may be played"),
    "hard": later("the letters found must be used"),
    "ultra": later("a guess must fit every clue"),
    "expert": later("one reply may be a lie"),
}
# The second and third are what the Q key types on Russian and Bulgarian keyboards.
QUIT = ("q", "й", "я", "quit", "exit", "/quit")


def menu(context: click.Context, terminal: Terminal) -> None:
    if not terminal.interactive:
        click.echo(context.get_help(), err=terminal.as_json)
        return
    _Menu(context, terminal).run()


class _Menu:
    """Starts from the options that stood on the command line."""

    def __init__(self, context: click.Context, terminal: Terminal) -> None:
        self.context, self.terminal = context, terminal
        self.usual: dict[str, Any] = {
            "lang": locale_language(),
            "length": WORDLE.usual_length,
            "level": "normal",
            "strategy": "optimal",
        }
        self.others = {name: context.params[name] for name in given()}
        self.others.pop("game", None)  # each entry has its own
        self.settings = {name: self.others.pop(name, usual) for name, usual in self.usual.items()}
        context.default_map = None  # what is shown is all that is run

    def run(self) -> None:
        settings = (
            self._choose_language,
            self._choose_length,
            self._choose_level,
            self._choose_strategy,
        )
        listed: list[Entry | Callable[[], None]] = [*ENTRIES, *settings]
        choices = {str(number): choice for number, choice in enumerate(listed, 1)}
        self._show()
        while True:
            self.terminal.show(_("Type a number, or q to quit."))
            line = self.terminal.ask()
            answer = QUIT[0] if line is None else line.strip().lower().rstrip(".")
            if answer in QUIT:
                return
            choice = choices.get(answer)
            if isinstance(choice, Entry):
                self._start(choice)
                if not choice.brief:
                    return
                self.terminal.show("", _("Press Enter to see the menu again."))
            elif choice:
                choice()
                self._show()
            elif not answer:
                self._show()

    def _show(self) -> None:
        show, numbers = self.terminal.show, count(1)
        widest = max(cell_len(_(entry.label)) for entry in ENTRIES) + 1
        roomy = self.terminal.out.width >= widest + COMMAND_ROOM
        for title, entries in SECTIONS.items():
            table = _numbered()
            table.add_column(width=widest if roomy else None)
            for entry in entries:
                command = [Text(self._command_line(entry), "dim")] if roomy else []
                table.add_row(str(next(numbers)), _(entry.label), *command)
            show(Text(_(title), "bold"), table)
        table = _numbered()
        for label, value in (
            (_("Language"), LANGUAGES[self.settings["lang"]].name),
            (_("Word length"), str(self.settings["length"])),
            (_("Level"), level_name(self.settings["level"])),
            (_("Strategy"), _(STRATEGIES[self.settings["strategy"]][0])),
        ):
            table.add_row(str(next(numbers)), Text.assemble(f"{label}: ", (value, "bold")))
        show(Text(_("Settings"), "bold"), table)
        gap = " " if roomy else "\n"
        show(_("Hangman is a notebook too, in Russian:") + gap + NOTEBOOK, style="dim")

    def _choose_language(self) -> None:
        self._choose("lang", {code: Text(language.name) for code, language in LANGUAGES.items()})
        self.terminal.speak(self.settings["lang"])

    def _choose_level(self) -> None:
        self._choose(
            "level",
            {
                level: Text.assemble((level_name(level), "bold"), ": ", _(LEVEL_NOTES[level]))
                for level in LEVELS
            },
        )

    def _choose_strategy(self) -> None:
        self._choose(
            "strategy",
            {
                name: Text.assemble((_(title), "bold"), ": ", _(about))
                for name, (title, about) in STRATEGIES.items()
            },
        )

    def _choose_length(self) -> None:
        lengths = LANGUAGES[self.settings["lang"]].lengths
        question = _("How many letters, from {least} to {most}?")
        answers = {str(length): length for length in lengths}
        self._ask("length", question.format(least=lengths[0], most=lengths[-1]), answers)

    def _choose(self, setting: str, texts: Mapping[Any, Text]) -> None:
        """One of these values, by its number or as a command spells it."""
        numbered = {str(number): value for number, value in enumerate(texts, 1)}
        table = _numbered()
        for number, value in numbered.items():
            table.add_row(number, texts[value])
        self.terminal.show(table)
        self._ask(setting, _("Type a number."), numbered | {value: value for value in texts})

    def _ask(self, setting: str, question: str, answers: Mapping[str, Any]) -> None:
        while True:
            self.terminal.show(question + " " + _("Enter changes nothing."))
            answer = (self.terminal.ask() or "").strip().lower()
            if answer in answers or answer in ("", *QUIT):
                self.settings[setting] = answers.get(answer, self.settings[setting])
                self.terminal.show()
                return

    def _arguments(self, entry: Entry) -> list[str]:
        arguments = entry.command.split()
        for name in ("lang", *entry.settings):
            if self.settings[name] != self.usual[name]:
                arguments += [f"--{name}", str(self.settings[name])]
        for option in self.context.command.params:
            if option.name in self.others and option.name not in entry.unused:
                value, flag = self.others[option.name], option.opts[0]
                for each in value if isinstance(value, tuple) else [value]:
                    arguments += [flag] if each is True else [flag, str(each)]
        return arguments

    def _command_line(self, entry: Entry) -> str:
        return shlex.join(self._arguments(entry))

    def _start(self, entry: Entry) -> None:
        shown = f"$ {self.context.command_path} {self._command_line(entry)}"
        self.terminal.show_unbroken(shown + "\n", style="bold cyan")
        name, *arguments = self._arguments(entry)
        assert isinstance(self.context.command, click.Group)
        command = self.context.command.get_command(self.context, name)
        assert command is not None
        with command.make_context(name, arguments, parent=self.context) as inner:
            command.invoke(inner)


def _numbered() -> Table:
    """A long line wraps under its own start, not under its number."""
    table = Table.grid(padding=(0, 1))
    table.add_column(style="bold cyan", justify="right", width=3)
    return table
