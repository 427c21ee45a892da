"""What every front end says about a lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordwit.games.registry import is_hangman
from wordwit.play.lessons.lesson import Lesson
from wordwit.play.lessons.progress import Progress
from wordwit.play.saves import Saved
from wordwit.play.stats import score_of
from wordwit.present.game_records import hint_remark
from wordwit.present.i18n import _, ngettext
from wordwit.present.records import Record

if TYPE_CHECKING:
    from segno import QRCode


def lesson_record(lesson: Lesson, link: str) -> Record:
    hints = {word: hint for word, hint in zip(lesson.words, lesson.hints, strict=True) if hint}
    return {"code": lesson.code, "link": link, "words": lesson.words, "hints": hints}


def progress_record(progress: Progress) -> Record:
    """It has only the words that have been played."""
    lesson = progress.lesson
    results = [
        {"word": word, "won": saved.state == "won", "outcome": _outcome(saved)}
        for word, saved in zip(lesson.words, progress.results, strict=False)
    ]
    return {
        "title": title_of(lesson),
        "count": len(lesson.words),
        "allows_hints": lesson.allows_hints,
        "results": results,
        "standing": standing_line(progress),
        "summary": None if progress.match else summary_text(progress),
    }


def title_of(lesson: Lesson) -> str:
    return lesson.title or _("Lesson")


def standing_line(progress: Progress) -> str:
    count = len(progress.lesson.words)
    if progress.match:
        return _("Word {number} of {count}").format(number=len(progress.results) + 1, count=count)
    won = sum(saved.state == "won" for saved in progress.results)
    return _("Words found: {won} of {count}").format(won=won, count=count)


def summary_text(progress: Progress) -> str:
    """To show or to send to the teacher."""
    played = zip(progress.lesson.words, progress.results, strict=True)
    lines = (
        f"{number}. {word}: {_outcome(saved)}" for number, (word, saved) in enumerate(played, 1)
    )
    return "\n".join([title_of(progress.lesson), standing_line(progress), "", *lines])


def _outcome(saved: Saved) -> str:
    score = score_of(saved)
    if saved.state != "won":
        outcome = _("not found")
    elif is_hangman(saved.game):
        outcome = ngettext("found with {count} miss", "found with {count} misses", score)
    else:
        outcome = ngettext("found in {count} guess", "found in {count} guesses", score)
    return outcome.format(count=score) + hint_remark(saved)


def qr_code(link: str) -> QRCode | None:
    """None if the link is too long for one."""
    import segno

    try:
        return segno.make_qr(link)
    except segno.DataOverflowError:
        return None


def no_qr_line() -> str:
    return _("This lesson is too long for a QR code. Send the link, or use fewer or shorter hints.")
