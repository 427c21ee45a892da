"""Setting a lesson, and playing one."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from wordwit.errors import BadInput, require_choice, tell
from wordwit.games.hangman.rules import TRIES, spelling
from wordwit.games.tiles.rules import WORDLE
from wordwit.play.lessons.lesson import Lesson
from wordwit.play.lessons.progress import Progress
from wordwit.play.saves import Saves
from wordwit.words.languages import LANGUAGES, language_spelling
from wordwit.words.reading import ListFile, ListText, read_lesson

# Where `wordwit serve` usually is, for a teacher who names no site.
USUAL_URL = "http://127.0.0.1:8765/"


@dataclass(frozen=True, kw_only=True)
class SetLesson:
    game: str = WORDLE.name
    lang: str = "en"  # if it has the words' letters
    title: str = ""
    tries: int | None = None
    hints: bool = True
    column: tuple[str, ...] = ()
    url: str = USUAL_URL  # of the site that the pupils open


@dataclass(frozen=True)
class PlayLesson:
    lesson: str  # its code or its link
    again: bool = False


class LessonLink(NamedTuple):
    lesson: Lesson
    link: str


def set_lesson(request: SetLesson, words: Path | ListText | ListFile) -> LessonLink:
    require_choice("lang", request.lang, LANGUAGES)
    site = request.url.strip().partition("#")[0]
    if not re.fullmatch(r"https?://[!-~\w]{1,500}", site):
        raise BadInput("bad-url", text=request.url)
    reading = read_lesson(words, columns=request.column)
    for notice in reading.notices:
        tell(notice)
    language = language_spelling(spelling("".join(reading.entries)), request.lang)
    hints = (reading.hints.get(word, "") if request.hints else "" for word in reading.entries)
    lesson = Lesson(
        " ".join(request.title.split()),
        request.game,
        language.code if language else request.lang,
        TRIES if request.tries is None else request.tries,
        request.hints,
        reading.entries,
        tuple(" ".join(hint.split()) for hint in hints),
    )
    # The page's own addresses are relative, so a folder needs its last slash.
    slash = "" if site.endswith(("/", ".html")) else "/"
    # After the #, the words reach no server's log, and no service that previews links.
    return LessonLink(lesson, f"{site}{slash}#/lesson/{lesson.code}")


def play_lesson(saves: Saves, request: PlayLesson) -> Progress:
    return Progress.of(saves, Lesson.read(request.lesson), request.again)
