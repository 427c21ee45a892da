"""The options that every command takes."""

import locale
import os
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property, wraps
from pathlib import Path
from typing import Any, get_args

import click

from wordwit.cli.base import Decorator, one_of, option, together
from wordwit.cli.terminal import Terminal, can_show
from wordwit.errors import BadInput
from wordwit.games.clues import Rule
from wordwit.games.dictionaries import load_dictionary
from wordwit.games.tiles import Scoring
from wordwit.games.variants import BOARDS, Variant
from wordwit.present.i18n import later, use_language
from wordwit.words.alphabets import ALPHABETS, LANGUAGES
from wordwit.words.dictionary import Dictionary, GameName

FILE = click.Path(path_type=Path, readable=False)  # the reader explains a bad path better


@dataclass(frozen=True)
class Common:
    """`length` and `tries` are None unless they were given."""

    game: str
    lang: str
    ui_lang: str | None
    length: int | None
    words: Path | None
    answers: Path | None
    guesses: Path | None
    scoring: Scoring
    tries: int | None
    as_json: bool
    colour_blind: bool

    @cached_property
    def terminal(self) -> Terminal:
        return Terminal(self.as_json, self.colour_blind)

    @property
    def tile_game(self) -> GameName:
        if self.game == "hangman":
            command = click.get_current_context().command_path
            raise BadInput("bad-combination", first=command, second="--game hangman")
        return "nerdle" if self.game == "nerdle" else "wordle"

    def dictionary(self, length: int | None = None) -> Dictionary:
        """`length` is what the other arguments imply; --length goes before it."""
        dictionary = load_dictionary(
            self.tile_game,
            self.lang,
            length if self.length is None else self.length,
            words=self.words,
            answers=self.answers,
            guesses=self.guesses,
            report=self.terminal.note,
        )
        self.terminal.check_letters(dictionary.alphabet)
        return dictionary


def locale_language() -> str:
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    name = next(filter(None, map(os.environ.get, variables)), None) or locale.getlocale()[0] or ""
    # Windows spells the names out, as in Russian_Russia.
    code = name.lower().replace("bulgarian", "bg").replace("russian", "ru")
    return next(
        (
            lang
            for lang in LANGUAGES
            if code == lang or code[:3] in (f"{lang}_", f"{lang}.", f"{lang}:", f"{lang}-")
        ),
        "en",
    )


def speak(lang: str, as_json: bool = False) -> None:
    """Choose the language of messages. English stands in where the terminal lacks Cyrillic."""
    use_language(lang if as_json or can_show(ALPHABETS[lang]) else "en")


COMMON_OPTIONS = together(
    option(
        "--game",
        type=one_of("wordle", "nerdle", "hangman"),
        default="wordle",
        help=later("The game. Default: wordle."),
    ),
    option(
        "--lang",
        type=one_of(*LANGUAGES),
        default=locale_language,
        help=later("The language of the words. Default: the locale's."),
    ),
    option(
        "--ui-lang",
        type=one_of(*LANGUAGES),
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
        "--scoring",
        type=one_of(*get_args(Scoring)),
        default="standard",
        help=later("With simple, every misplaced copy of a letter is yellow."),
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
    default="any",
    help=later("Which guesses are allowed. Default: any."),
)
variant_option: Decorator = option(
    "--variant",
    type=one_of(*get_args(Variant)),
    help=later("Absurd dodges your guesses; fib shows one false tile in each row."),
)
boards_option: Decorator = option(
    "--boards",
    type=click.Choice(BOARDS),
    default=1,
    help=later("The number of boards, each with its own secret."),
)


def everywhere(function: Callable[..., Any]) -> Callable[..., Any]:
    """Add the common options; the command gets them as a `Common`, its first argument."""

    @wraps(function)
    def with_common(**given: Any) -> Any:
        common = Common(**{field.name: given.pop(field.name) for field in fields(Common)})
        speak(common.ui_lang or common.lang, common.as_json)
        return function(common, **given)

    return COMMON_OPTIONS(with_common)


def comma_separated(text: str | None) -> list[str]:
    return [part.strip() for part in (text or "").split(",") if part.strip()]
