"""What every front end says about a game of Hangman, and about the solver's advice."""

from __future__ import annotations

from textwrap import wrap
from typing import TYPE_CHECKING

from wordwit.games.hangman.rules import TRIES
from wordwit.play.game import Move
from wordwit.play.hangman.game import View
from wordwit.present.i18n import _, later, ngettext, speaking
from wordwit.words.alphabets import normalize
from wordwit.words.languages import LANGUAGES
from wordwit.words.themes import DICTIONARY, THEMES

if TYPE_CHECKING:
    from wordwit.advice.hangman.next_letter import LetterSuggestion, Part

TITLES = {
    "animals": later("Animals"),
    "professions": later("Professions"),
    "food": later("Food"),
    "dictionary": later("Dictionary"),
    "own": later("Your own words"),
}


def theme_title(name: str) -> str:
    return _(TITLES[name])


def theme_named(text: str) -> str | None:
    """The bundled theme with this number in the menu, or this title in any language."""
    names = {str(number): name for number, name in enumerate(THEMES, 1)}
    for lang in LANGUAGES:
        with speaking(lang):
            names |= {normalize(theme_title(name)): name for name in (*THEMES, DICTIONARY)}
    return names.get(normalize(text).rstrip(".)"))


def theme_line(name: str) -> str:
    return _("Theme: {title}.").format(title=theme_title(name))


def opening_lines(view: View) -> list[str]:
    if view.tries != TRIES:
        return [tries_line(view.tries)]
    lines = [_phrase_line(view) if " " in view.pattern else task_line(view.length)]
    if view.evil:
        lines.append(_("The host is evil: it changes its word whenever its replies allow."))
    return lines


def task_line(length: int) -> str:
    return ngettext(
        "You have 6 tries to guess a word of {length} letter.",
        "You have 6 tries to guess a word of {length} letters.",
        length,
    ).format(length=length)


def _phrase_line(view: View) -> str:
    words = len(view.pattern.split())
    return ngettext(
        "You have 6 tries to guess a phrase of {words} word.",
        "You have 6 tries to guess a phrase of {words} words.",
        words,
    ).format(words=words)


def masked_lines(view: View, width: int) -> list[str]:
    """A phrase that is too wide breaks between its words, so that no gap is lost."""
    return [" ".join(line) for line in wrap(view.pattern, (width + 1) // 2)]


def tries_line(tries: int) -> str:
    return ngettext("{tries} try left.", "{tries} tries left.", tries).format(tries=tries)


def tried_line(letters: str) -> str:
    return _("Letters tried: {letters}").format(letters=" ".join(letters))


def wrong_words_line(view: View) -> str | None:
    words = ", ".join(guess for guess in view.misses if len(guess) > 1)
    return _("Wrong words: {words}").format(words=words) if words else None


def closing_lines(view: View) -> list[str]:
    if view.state == "won":
        verdict = _("You won!")
    else:
        verdict = _("You gave up.") if view.tries_left else _("You lost.")
    phrase = " " in view.pattern
    revealed = _("The phrase was “{secret}”.") if phrase else _("The word was “{secret}”.")
    return [verdict, revealed.format(secret=view.secret)]


def share_text(view: View, day: str = "", colour_blind: bool = False, emoji: bool = True) -> str:
    """A square for each guess, under the number of misses."""
    hit, miss = ("🟧⬛" if colour_blind else "🟩⬛") if emoji else "+-"
    tally = len(view.misses) if view.state == "won" else "X"
    header = ["wordwit hangman", view.theme.lang, day, "evil" * view.evil, f"{tally}/{TRIES}"]
    squares = "".join(miss if reply == "miss" else hit for _guess, reply in view.moves)
    return " ".join(filter(None, header)) + "\n\n" + squares


def result_of(move: Move) -> str:
    """What came of a line, as JSON names it."""
    return move.reply or ("repeat" if {"letter", "word"}.intersection(move.codes) else "invalid")


def advice_lines(advice: LetterSuggestion, few: int = 0) -> list[str]:
    """The theme's hint, how many words are left, and the solver's letter. A `few` are named."""
    clue = [_("Hint: {text}").format(text=advice.clue)] if advice.clue else []
    return clue + _solver_lines(advice, few)


def _solver_lines(advice: LetterSuggestion, few: int) -> list[str]:
    if advice.solved:
        return [_("The word is complete.")]
    line = _("Try “{letter}” (proven best).") if advice.proven else _("Try “{letter}”.")
    move = line.format(letter=advice.guess)
    if not advice.remaining:
        return [_("No listed word fits, so this advice comes from letter statistics."), move]
    lines = [_fitting_line(part, few) for part in advice.parts]
    if len(lines) > 1:
        lines = [f"{part.pattern}: {line}" for part, line in zip(advice.parts, lines, strict=True)]
    if count := sum(part.rarer for part in advice.parts):
        rarer = ngettext("So does {count} rarer word.", "So do {count} rarer words.", count)
        lines.append(rarer.format(count=count))
    if advice.widened:
        lines.insert(0, _("None of the usual words fits, but others do."))
    return [*lines, move]


def _fitting_line(part: Part, few: int) -> str:
    if not (count := len(part.candidates)):
        return _("No listed word fits.")
    line = ngettext("{count} word fits.", "{count} words fit.", count).format(count=count)
    return f"{line}  {' '.join(part.candidates)}" if count <= few else line
