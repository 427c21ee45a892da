"""The `wordwit` command: finds the subcommand, and turns every way of ending into a status."""

import gc
import importlib
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NoReturn

import click
from click.core import ParameterSource

from wordwit import __version__
from wordwit.cli import streams
from wordwit.cli.base import Command
from wordwit.cli.options import COMMON_OPTIONS, locale_language
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadInput, WordwitError
from wordwit.present.i18n import later, speaking
from wordwit.present.sentences import say
from wordwit.present.settings import as_flag, spelling
from wordwit.words.languages import LANGUAGES

COMMANDS = (
    "play",
    "assist",
    "suggest",
    "review",
    "hangman",
    "lesson",
    "serve",
    "site",
    "stats",
    "evaluate",
    "openers",
    "prove",
    "verify",
    "words",
)
INTERRUPTED = 130


class Root(Command, click.Group):
    """Imports a subcommand only when it is wanted."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"wordwit.cli.commands.{cmd_name}").command
        return command

    def main(self, args: Sequence[str] | None = None, *rest: Any, **extra: Any) -> NoReturn:
        arguments = list(sys.argv[1:] if args is None else args)
        terminal = Terminal(as_json="--json" in arguments)
        with speaking("en"), spelling(as_flag):
            # Help and usage errors come before the options have been parsed.
            terminal.speak(_asked_language(arguments))
            try:
                sys.exit(self._status(terminal, arguments, *rest, **extra))
            except BrokenPipeError:
                _reader_left()
            except OSError as error:  # such as a full disk under the output
                with suppress(OSError):
                    terminal.note(_system_error(error))
                    if terminal.as_json:
                        terminal.complain(_system_error(error))
                streams.discard_output()
                sys.exit(BadInput.exit_status)

    def _status(self, terminal: Terminal, *arguments: Any, **extra: Any) -> int:
        try:
            extra["standalone_mode"] = False
            status: object = super().main(*arguments, **extra)
            sys.stdout.flush()
        except (click.Abort, KeyboardInterrupt):
            terminal.emit(error={"code": "interrupted", "message": say(BadInput("interrupted"))})
            return INTERRUPTED
        except click.ClickException as error:
            context = getattr(error, "ctx", None)
            command = context.command_path if context else "wordwit"
            # Click sets choices out in lines, with no full stop.
            problem = re.sub(r"\b$", ".", " ".join(error.format_message().split()))
            return _fail(terminal, BadInput("bad-usage", problem=problem, command=command))
        except WordwitError as error:
            return _fail(terminal, error)
        except MemoryError:
            return _fail(terminal, BadInput("out-of-memory"))
        except OSError as error:
            if error.filename is None:
                raise
            return _fail(terminal, _system_error(error))
        return status if isinstance(status, int) else 0

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # Click would call this a failure
            _reader_left()


def _fail(terminal: Terminal, error: WordwitError) -> int:
    if terminal.as_json:
        terminal.complain(error)
    else:
        terminal.note(error)
    return error.exit_status


def _system_error(error: OSError) -> BadInput:
    reason = error.strerror or str(error).rstrip(".")
    if error.filename is None:
        return BadInput("file-error:system", reason=reason)
    return BadInput("file-error", path=error.filename, reason=reason)


def _reader_left() -> NoReturn:
    """Nobody reads the output any more, as after `| head`."""
    streams.discard_output()
    sys.exit(0)


def _asked_language(arguments: list[str]) -> str:
    given = dict(pairwise(part for argument in arguments for part in argument.split("=", 1)))
    asked = (given.get(name, "").lower() for name in ("--ui-lang", "--lang"))
    return next((lang for lang in asked if lang in LANGUAGES), locale_language())


@click.group(
    cls=Root,
    invoke_without_command=True,
    help=later("Play and solve Wordle, Nerdle and Hangman. With no command, it offers a menu."),
    examples=("play", "assist --lang ru", "suggest crane:BYGBB"),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@COMMON_OPTIONS
@click.version_option(__version__, message="%(prog)s %(version)s")
@click.pass_context
def wordwit(context: click.Context, /, **common: Any) -> None:
    # The common options may stand before the command too.
    typed = ParameterSource.COMMANDLINE
    given = {name: common[name] for name in common if context.get_parameter_source(name) is typed}
    context.default_map = dict.fromkeys(COMMANDS, given)
    if context.invoked_subcommand is None:
        from wordwit.cli.prompt.menu import menu

        menu(context, Terminal(common["as_json"], ui_lang=common["ui_lang"]))


def main() -> None:
    streams.set_up()
    # NumPy's BLAS would start a spinning thread on every core, and nothing here needs it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make a great many objects that live for ever. Looking them over for cycles, as they
    # come and once more on the way out, takes a fifth of a short run.
    gc.set_threshold(100_000)
    try:
        wordwit(prog_name="wordwit")
    finally:
        gc.freeze()
