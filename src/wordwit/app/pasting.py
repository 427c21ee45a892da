"""From a shared result to the puzzle that it was played on, and its rows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from wordwit.errors import BadInput, Notice, Setting, clash, tell
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.pasted import Pasted, read_pasted
from wordwit.games.tiles.rows import Colours
from wordwit.games.tiles.scoring import Row
from wordwit.play.setup import Setup

Request = TypeVar("Request", bound=Setup)
# Asks the player for the word that this error misses, or else raises it.
Ask = Callable[[BadInput, Dictionary], str]


def refuse(missing: BadInput, dictionary: Dictionary) -> str:
    raise missing


def take_paste(
    request: Request, text: str, colours: Colours, typed: Sequence[str] = ()
) -> tuple[Request, Pasted]:
    """The request, with the game, language, length, boards, variant and rule that the text shows.

    `typed` are its guesses, if they were given apart from it.
    """
    pasted = read_pasted(
        text, colours, typed=typed, game=request.game, lang=request.lang, boards=request.boards
    )
    if pasted.variant and not request.mode.variant:
        tell(Notice("pasted-fib"))
        request = replace(request, variant=pasted.variant)
    mode = request.mode
    if pasted.game != request.game:
        request = replace(request, game=pasted.game, length=None)
    if not ("lang" in request.given or request.origin):
        request = replace(request, lang=pasted.lang)
    words = request.dictionary(pasted.length)
    if words.length != pasted.length:
        raise BadInput("bad-paste:length", found=pasted.length, length=words.length)
    if pasted.boards != mode.boards and (mode.twist or mode.rule != "any"):
        raise clash(Setting("boards", pasted.boards), mode.twist or Setting("rule", mode.rule))
    rule = mode.rule if mode.twist or pasted.boards > 1 else pasted.rule_for(mode.rule)
    return replace(request.on(words), boards=pasted.boards, rule=rule), pasted


def completed_rows(
    guesses: Sequence[str | None], grid: Sequence[str], dictionary: Dictionary, ask: Ask
) -> list[Row]:
    rows = []
    for number, (guess, marks) in enumerate(zip(guesses, grid, strict=True), 1):
        missing = BadInput("bad-paste:no-guess", row=number, marks=marks)
        rows.append(Row(checked(guess, dictionary) if guess else ask(missing, dictionary), marks))
    return rows
