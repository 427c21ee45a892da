"""The options that every command takes."""

import locale
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cached_property, wraps
from pathlib import Path
from typing import Any, get_args

import click
from click.core import ParameterSource

from wordwit.advice.puzzle import Vocabulary
from wordwit.cli.base import Decorator, Registered, one_of, option, together
from wordwit.cli.terminal import Terminal, can_show
from wordwit.errors import BadInput, Setting, clash
from wordwit.games.loading import Report
from wordwit.games.mode import BOARDS, Variant
from wordwit.games.registry import GAMES, is_hangman
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import Scoring
from wordwit.play.advising import without_frequencies
from wordwit.play.word_choice import WordChoice
from wordwit.present.i18n import later, use_language
from wordwit.words.languages import LANGUAGES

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
    def choice(self) -> WordChoice:
        lists = self.words, self.answers, self.guesses
        note: Report = self.terminal.note
        if "weights" in given():
            note = without_frequencies(note)
        fixed = "lang" in given()
        return WordChoice(self.game, self.lang, self.length, *lists, note, lang_is_fixed=fixed)

    @property
    def tile_choice(self) -> WordChoice:
        """For a command that has no use for Hangman."""
        if is_hangman(self.game):
            raise clash(click.get_current_context().command_path, Setting("game", self.game))
        return self.choice

    def dictionary(self, implied: int | None = None) -> Dictionary:
        dictionary = self.tile_choice.dictionary(implied)
        self.terminal.check_letters(dictionary.alphabet)
        return dictionary

    def follow(self, dictionary: Dictionary) -> None:
        """For the words of a paste, whose language may not be the one expected."""
        if dictionary.lang != self.lang and dictionary.lang in LANGUAGES and not self.ui_lang:
            speak(dictionary.lang, self.as_json)
        self.terminal.check_letters(dictionary.alphabet)


def given() -> frozenset[str]:
    """The names of the options that the user gave, before the command's name or after."""
    context = click.get_current_context()
    source = context.get_parameter_source
    return frozenset(name for name in context.params if source(name) is not ParameterSource.DEFAULT)


def typed(**options: Any) -> dict[str, Any]:
    """Those of these options that the user gave."""
    return {name: value for name, value in options.items() if name in given()}


def refuse_in_hangman(**options: Any) -> None:
    for name, value in typed(**options).items():
        raise BadInput(
            "bad-option:hangman", option=Setting(name, False if value is False else None)
        )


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


def speak(lang: str, as_json: bool = False) -> None:
    """Choose the language of messages. English stands in where the terminal lacks Cyrillic."""
    use_language(lang if as_json or can_show(LANGUAGES[lang].alphabet) else "en")


COMMON_OPTIONS = together(
    option(
        "--game",
        type=Registered(GAMES),
        default=WordChoice.game,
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
        "--scoring",
        type=one_of(*get_args(Scoring)),
        default="standard",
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
    default="any",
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
boards_option: Decorator = option(
    "--boards",
    type=click.Choice(BOARDS),
    default=1,
    help=later("The number of boards, each with its own secret."),
)


def common_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Add the common options; the command gets them as a `Common`, its first argument."""

    @wraps(function)
    def with_common(**options: Any) -> Any:
        common = Common(**{field.name: options.pop(field.name) for field in fields(Common)})
        speak(common.ui_lang or common.lang, common.as_json)
        return function(common, **options)

    return COMMON_OPTIONS(with_common)


def comma_separated(text: str | None) -> list[str]:
    return [part.strip() for part in (text or "").split(",") if part.strip()]
