"""`wordwit words`."""

from pathlib import Path

import click

from wordwit.cli.base import one_of, subcommand
from wordwit.cli.options import common_options, with_words
from wordwit.cli.prompt.hangman import theme_option
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadInput, clash
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.play.setup import WordChoice
from wordwit.present.i18n import _, later
from wordwit.words.languages import LANGUAGES
from wordwit.words.themes import DICTIONARY, THEMES


@subcommand(
    "words",
    later("Print a word list, a word a line, or say where the words come from."),
    "words answers --lang bg --length 6",
    "words theme animals",
    "words source --lang ru",
)
@click.argument("which", type=one_of("answers", "guesses", "familiar", "theme", "source"))
@click.argument("theme", required=False, callback=theme_option, metavar="[NAME|FILE]")
@common_options(WordChoice)
def command(terminal: Terminal, request: WordChoice, which: str, theme: str | Path | None) -> None:
    if which == "theme":
        if theme is None:
            raise BadInput("bad-theme:missing", themes=(*THEMES, DICTIONARY))
        words = request.load_theme(theme).of_length(request.length).words
    elif theme is not None:
        raise clash(f"words {which}", str(theme))
    elif which == "source":
        _show_source(terminal, with_words(terminal, request).dictionary())
        return
    else:
        words = getattr(with_words(terminal, request).dictionary(), which)
    if not words:
        raise BadInput("bad-combination:vocabulary", option=f"words {which}")
    if terminal.as_json:
        terminal.emit(words=words)
    else:
        print("\n".join(words))


def _show_source(terminal: Terminal, dictionary: Dictionary) -> None:
    language = LANGUAGES[dictionary.lang]
    sources = language.sources if dictionary.bundled and dictionary.rules.has_language else ()
    counts = {"answers": len(dictionary.answers), "guesses": len(dictionary.guesses)}
    terminal.emit(**counts, sources=sources)
    sizes = _("Length {length}. Possible secrets: {answers}. Listed guesses: {guesses}.")
    terminal.show(sizes.format(length=dictionary.length, **counts), style="bold")
    if sources:
        origin = _(
            "The words come from open dictionaries: {sources}. "
            "The secrets are the best known of them, going by wordfreq's frequencies."
        )
        terminal.show(origin.format(sources=", ".join(sources)))
        credit = language.folder / "SOURCE.md"
        terminal.show_unbroken(_("Credits and licences: {path}").format(path=credit))
    elif dictionary.bundled:
        terminal.show(
            _("They come from no dictionary: wordwit generates them by the game's rules.")
        )
    else:
        terminal.show(_("They come from your own lists, and from ours where you gave none."))
