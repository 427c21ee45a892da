"""The options that every command takes."""

import locale
import os
import re
from collections.abc import Callable
from dataclasses import fields
from functools import partial, wraps
from inspect import signature
from pathlib import Path
from typing import Any, TypeVar, get_args

import click
from click.core import ParameterSource

from wordwit.advice.puzzle import Vocabulary
from wordwit.cli.base import Decorator, Registered, one_of, option, together
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadInput, Notice, Setting, clash, hearing
from wordwit.games.mode import BOARDS, Variant
from wordwit.games.registry import GAMES, is_hangman
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.scoring import Scoring
from wordwit.play.setup import PRESETS, WordChoice, with_preset
from wordwit.present.i18n import later
from wordwit.words.languages import LANGUAGES

Request = TypeVar("Request", bound=WordChoice)

FILE = click.Path(path_type=Path, readable=False)  # the reader explains a bad path better


def given() -> frozenset[str]:
    """The names of the options that the user gave, before the command's name or after."""
    context = click.get_current_context()
    source = context.get_parameter_source
    return frozenset(name for name in context.params if source(name) is not ParameterSource.DEFAULT)


def locale_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    names = next(filter(None, map(os.environ.get, variables)), None) or locale.getlocale()[0] or ""
    # Windows spells the names out, as in Russian_Russia.
    codes = {
        name: code for code, each in LANGUAGES.items() for name in (code, each.english_name.lower())
    }
    # LANGUAGE lists several, the most wanted first.
    wanted = (re.split("[-_.@]", name)[0] for name in names.lower().split(":"))
    return next((codes[name] for name in wanted if name in codes), "en")


COMMON_OPTIONS = together(
    option(
        "--game",
        type=Registered(GAMES),
        help=later("The game. Default: wordle."),
    ),
    option(
        "--lang",
        type=Registered(LANGUAGES),
        default=locale_language,
        help=later("The language of the words. Default: the locale's."),
    ),
    option(
        "--ui-lang",
        type=Registered(LANGUAGES),
        help=later("The language of messages. Default: that of the words."),
    ),
    option(
        "--length",
        type=int,
        metavar="N",
        help=later("The length of a word. Default: 5, or 8 in Nerdle."),
    ),
    option(
        "--words",
        type=FILE,
        metavar="FILE",
        help=later("Your own list of both secrets and guesses."),
    ),
    option("--answers", type=FILE, metavar="FILE", help=later("Your own list of secrets.")),
    option("--guesses", type=FILE, metavar="FILE", help=later("Your own list of legal guesses.")),
    option(
        "--column",
        multiple=True,
        metavar="NAME|N",
        help=later(
            "The column of your list to read, by its heading or number. It may be repeated."
        ),
    ),
    option(
        "--scoring",
        type=one_of(*get_args(Scoring)),
        help=later("With simple, a misplaced letter is yellow even if it is one copy too many."),
    ),
    option(
        "--tries",
        type=int,
        metavar="N",
        help=later("The number of tries; 0 is unlimited. Default: 6, or the variant's own."),
    ),
    option(
        "--colour-blind",
        "--color-blind",
        is_flag=True,
        envvar="WORDWIT_COLOUR_BLIND",
        help=later("Orange and blue in place of green and yellow."),
    ),
    option("--json", "as_json", is_flag=True, help=later("Print only JSON, one object a line.")),
)

rule_option: Decorator = option(
    "--rule",
    type=one_of(*get_args(Rule)),
    help=later("Which guesses are allowed. Default: any."),
)
variant_option: Decorator = option(
    "--variant",
    type=one_of(*get_args(Variant)),
    help=later("Absurd changes its word while it can; fib shows one false tile in each row."),
)
vocabulary_option: Decorator = option(
    "--vocabulary",
    type=one_of(*get_args(Vocabulary)),
    help=later("The words that advice may name. Default: familiar, with the bundled word lists."),
)
preset_option: Decorator = option(
    "--preset",
    type=one_of(*PRESETS),
    help=later(
        "With plain, grey means that the letter is nowhere in the word, "
        "and the assistant plays only possible words."
    ),
)
boards_option: Decorator = option(
    "--boards",
    type=click.Choice(BOARDS),
    help=later("The number of boards, each with its own secret."),
)


def common_options(shape: type) -> Decorator:
    """Add the common options. The command gets the terminal and a request of this type.

    Each option that was typed fills the request's field of its name, unless the command takes it
    as a parameter. One that neither has a use for is refused.
    """

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def with_request(
            as_json: bool, colour_blind: bool, ui_lang: str | None, **options: Any
        ) -> Any:
            terminal = Terminal(as_json, colour_blind, ui_lang)
            terminal.speak(options["lang"])
            click.get_current_context().with_resource(hearing(partial(_note, terminal)))
            if options["column"] and not any(isinstance(each, Path) for each in options.values()):
                raise BadInput("bad-combination:column", option=Setting("column"))
            own = {name: options.pop(name) for name in [*signature(function).parameters][2:]}
            return function(terminal, _request(shape, options), **own)

        return COMMON_OPTIONS(with_request)

    return decorate


def _note(terminal: Terminal, notice: Notice) -> None:
    """One who gives weights need not be told that a list's numbers would serve as such."""
    if notice.key != "list-read:frequencies" or "weights" not in given():
        terminal.note(notice)


def _request(shape: Any, options: dict[str, Any]) -> Any:
    typed = with_preset(shape, {name: options[name] for name in options if name in given()})
    for name in sorted(typed.keys() - {field.name for field in fields(shape)}):
        command = click.get_current_context().command_path
        raise BadInput("bad-combination:unused", option=Setting(name), command=command)
    if issubclass(shape, WordChoice):
        typed |= {"lang": options["lang"], "given": given().union(typed)}
    return shape(**typed)


def require_tiles(request: WordChoice) -> None:
    """For a command that has no use for Hangman."""
    if is_hangman(request.game):
        raise clash(click.get_current_context().command_path, Setting("game", request.game))


def with_words(terminal: Terminal, request: Request) -> Request:
    """The request with its dictionary read, since that tells how letters are shown."""
    require_tiles(request)
    dictionary = request.dictionary()
    terminal.check_letters(dictionary.alphabet)
    return request.on(dictionary)
