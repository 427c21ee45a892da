"""From a shared result to the puzzle that it was played on, and its rows."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from wordwit.advice.puzzle import Puzzle
from wordwit.errors import BadInput, Setting, clash
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.pasted import Pasted, read_pasted
from wordwit.games.tiles.rows import Colours
from wordwit.games.tiles.scoring import Row
from wordwit.play.word_choice import WordChoice

# Asks the player for the word that this error misses, or else raises it.
Ask = Callable[[BadInput, Dictionary], str]


def refuse(missing: BadInput, dictionary: Dictionary) -> str:
    raise missing


def take_paste(
    text: str, words: WordChoice, mode: Mode, colours: Colours, typed: Sequence[str] = ()
) -> tuple[Puzzle, Pasted]:
    """The text shows its game, language, length and boards, and perhaps the rule.

    `typed` are its guesses, if they were given apart from it.
    """
    pasted = read_pasted(
        text, colours, typed=typed, game=words.game, lang=words.lang, boards=mode.boards
    )
    if pasted.game != words.game:
        words = replace(words, game=pasted.game, length=None)
    if not (words.lang_is_fixed or words.origin):
        words = replace(words, lang=pasted.lang)
    dictionary = words.dictionary(pasted.length)
    if dictionary.length != pasted.length:
        raise BadInput("bad-paste:length", found=pasted.length, length=dictionary.length)
    if pasted.boards != mode.boards and (mode.twist or mode.rule != "any"):
        raise clash(Setting("boards", pasted.boards), mode.twist or Setting("rule", mode.rule))
    mode = replace(mode, boards=pasted.boards)
    rule = mode.rule if mode.twist else pasted.rule_for(mode.rule)
    return Puzzle(dictionary, replace(mode, rule=rule)), pasted


def completed_rows(
    guesses: Sequence[str | None], grid: Sequence[str], dictionary: Dictionary, ask: Ask
) -> list[Row]:
    rows = []
    for number, (guess, marks) in enumerate(zip(guesses, grid, strict=True), 1):
        missing = BadInput("bad-paste:no-guess", row=number, marks=marks)
        rows.append(Row(checked(guess, dictionary) if guess else ask(missing, dictionary), marks))
    return rows
