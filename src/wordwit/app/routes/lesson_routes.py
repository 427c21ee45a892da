"""The routes of a teacher and of a pupil."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from wordwit.app.lessons import PlayLesson, SetLesson, play_lesson, set_lesson
from wordwit.app.routes.bodies import sent_file
from wordwit.app.routes.replies import Reply, Search, failure, noting
from wordwit.errors import BadInput
from wordwit.present.game_records import game_record
from wordwit.present.lessons import lesson_record, no_qr_line, progress_record, qr_code
from wordwit.present.records import Record
from wordwit.present.sentences import say
from wordwit.words.reading import ListFile, ListText

if TYPE_CHECKING:
    from wordwit.app.routes.router import App


@dataclass(frozen=True, kw_only=True)
class SendLesson(SetLesson):
    """The list is pasted `text`, or a `file` in base 64 with its `name`."""

    text: str = ""
    file: str = ""
    name: str = ""


def make(app: App, request: SendLesson) -> Search:
    """Reading a workbook is as much work as a search."""
    return Search(partial(_made, request))


def _made(request: SendLesson) -> Record | Reply:
    data = sent_file(request.file)
    with noting() as notices:
        words = ListFile(request.name, data) if data else ListText(request.text)
        try:
            made = set_lesson(request, words)
        except BadInput as error:
            return failure(error, column="columns" in error.details)
    if not (code := qr_code(made.link)):
        notices.append(no_qr_line())
    rows = code and ["".join(map(str, row)) for row in code.matrix]
    return lesson_record(*made) | {"qr": rows, "notices": notices}


def play(app: App, request: PlayLesson) -> Record:
    progress = play_lesson(app.saves, request)
    notices = {"notices": [*map(say, app.notices)]}
    game = progress.match and game_record(progress.match) | notices
    return progress_record(progress) | {"game": game}
