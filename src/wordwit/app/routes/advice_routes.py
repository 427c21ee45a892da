"""The routes that help with a game played elsewhere."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from wordwit.advice.preferences import advised
from wordwit.advice.puzzle import Puzzle
from wordwit.advice.results import Suggestion
from wordwit.app.advising import Advise, advise_letter, assist
from wordwit.app.assistant import Assistant
from wordwit.app.pasting import take_paste
from wordwit.app.routes.bodies import sent_file
from wordwit.app.routes.replies import Reply, Search, failure, noting
from wordwit.errors import BadInput, Contradiction, Setting
from wordwit.games.registry import is_hangman
from wordwit.games.tiles.slips import corrected
from wordwit.play.setup import WordChoice
from wordwit.present import advice as advice_text
from wordwit.present import hangman as hangman_text
from wordwit.present.i18n import _
from wordwit.present.records import (
    MOST_CHANCES,
    Record,
    contradiction_record,
    letter_record,
    suggestion_record,
)
from wordwit.words.reading import ListText, decoded

if TYPE_CHECKING:
    from wordwit.app.routes.router import App

MOST_RANKED = 50  # each costs a search


@dataclass(frozen=True, kw_only=True)
class ReadText(Advise):
    """What was typed or pasted into the assistant, beside all that it has been told before."""

    text: str = ""


@dataclass(frozen=True, kw_only=True)
class ReadPast(WordChoice):
    past: ListText | None = None
    file: str | None = None  # in its place, a text file's bytes in Base64


def suggest(app: App, request: Advise) -> Search:
    if request.top > MOST_RANKED:
        raise BadInput("bad-request", field="top")
    return Search(partial(_letter if is_hangman(request.game) else _guess, request))


def row(app: App, request: ReadText) -> Record | Reply:
    """A typed guess as a row. Without colours, it gets those that the earlier rows foretell."""
    with noting() as notices:
        assistant, text = _assistant(request), request.text
        try:
            assistant.add(text if ":" in text else assistant.foretold(text))
        except BadInput as error:
            if error.key != "bad-marks:white":
                raise
            return failure(error, colours="5bukv")
    record: Record = assistant.rows[-1]._asdict()
    return record | ({"notices": notices} if notices else {})


def paste(app: App, request: ReadText) -> Record:
    shown, pasted = take_paste(
        replace(request, length=None, boards=1), request.text, request.colours
    )
    rows = zip(pasted.guesses, pasted.marks, strict=True)
    return {
        "game": shown.game,
        "lang": shown.lang,
        "length": pasted.length,
        "boards": pasted.boards,
        "hard": pasted.hard,
        "variant": pasted.variant,
        "rows": [{"guess": guess, "marks": marks} for guess, marks in rows],
    }


def past(app: App, request: ReadPast) -> Record:
    """The words in a list of past answers, however it is laid out."""
    text = request.past
    if request.file is not None:
        request.refuse("past", beside=Setting("file"))
        text = ListText(_file_text(request.file))
    with noting() as notices:
        words = advised(Puzzle(request.dictionary()), past=text).odds.past
    return {"words": sorted(words), "notices": notices}


def _file_text(base64: str) -> str:
    data = sent_file(base64)
    try:
        return decoded(data)
    except BadInput as error:
        raise BadInput(error.key, file=Setting("past")) from None


def _assistant(request: Advise) -> Assistant:
    """Here `rows` are always in the standard colours. The player's own are for text alone."""
    assistant = assist(replace(request, colours="standard"))
    assistant.colours = request.colours
    return assistant


def _guess(request: Advise) -> Record | Reply:
    with noting() as notices:
        assistant = _assistant(request)
        try:
            advice = assistant.advice(request.guess)
        except Contradiction as error:
            length = assistant.puzzle.dictionary.length
            return failure(
                error,
                **contradiction_record(error, length),
                messages=advice_text.contradiction_lines(error, length),
                corrections=_corrections(assistant),
            )
    messages = _messages(advice, assistant) | {"notices": notices}
    ending = {"obeyed_rule": assistant.obeyed_rule} if advice.solved else {}
    return suggestion_record(advice, assistant.tries_left) | ending | {"messages": messages}


def _messages(advice: Suggestion, assistant: Assistant) -> Record:
    return {
        "move": advice_text.move_line(advice, assistant.tries_left, assistant.doubtful),
        "proof": advice_text.proof_line(advice),
        "tries": advice_text.tries_line(advice, assistant.tries_left),
        "remaining": [advice_text.remaining_line(len(words)) for words in advice.boards],
        "past": advice_text.past_line(advice, assistant.puzzle.odds.past),
        "check": advice_text.check_line() if assistant.doubtful else None,
        "corrections": _corrections(assistant),
        "widened": advice_text.widened_line() if advice.widened else None,
        "measure": _(advice_text.MEASURES[advice.measure]),
        "scores": [advice_text.score_text(advice, ranked) for ranked in advice.ranking],
        "chances": _percents(advice.chances),
        "outlook": advice_text.outlook_line(advice),
        "chosen": advice_text.comparison_lines(advice),
        "reason": advice_text.reason_line(advice),
        "best_candidate": advice_text.best_candidate_line(advice),
    }


def _percents(chances: Mapping[str, float]) -> dict[str, str]:
    likeliest = islice(chances.items(), MOST_CHANCES)
    return {word: advice_text.percent(chance) for word, chance in likeliest}


def _corrections(assistant: Assistant) -> list[Record]:
    """Each with its row as it would then be, on every board."""
    boards = assistant.puzzle.mode.boards
    return [
        {
            "row": each.row,
            "board": each.board,
            **corrected(assistant.rows, each)[each.row - 1]._asdict(),
            "messages": advice_text.correction_lines(each, assistant.colours, boards),
        }
        for each in assistant.corrections
    ]


def _letter(request: Advise) -> Record:
    board, advice = advise_letter(request)
    *lines, move = hangman_text.advice_lines(advice)
    used_up = None if advice.tries_left != 0 or advice.solved else _("Your tries are used up.")
    return letter_record(advice) | {
        "pattern": board.pattern,
        "misses": board.misses,
        "messages": {
            "move": move,
            "remaining": lines,
            "tries": used_up,
            "chances": _percents(advice.chances),
        },
    }
