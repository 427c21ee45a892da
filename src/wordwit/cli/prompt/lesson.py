"""A lesson at the prompt."""

from wordwit.app.lessons import PlayLesson, play_lesson
from wordwit.cli.prompt.games import prompt_for
from wordwit.cli.prompt.turns import YES
from wordwit.cli.terminal import Terminal
from wordwit.play.saves import Saves
from wordwit.present.i18n import _
from wordwit.present.lessons import progress_record, standing_line, summary_text, title_of


def play_words(terminal: Terminal, code: str) -> None:
    saves = Saves(terminal.note)
    progress = play_lesson(saves, PlayLesson(code))
    if progress.match is None and terminal.interactive:
        terminal.show(summary_text(progress), "", _("Play again? Type y or n."))
        if (terminal.ask() or "").strip().lower() not in YES:
            return
        progress = play_lesson(saves, PlayLesson(code, again=True))
    while progress.match:
        terminal.show("", f"{title_of(progress.lesson)}. {standing_line(progress)}", style="bold")
        if not prompt_for(progress.match, terminal).play():
            terminal.show(_("The same command goes on from here."))
            return
        progress = play_lesson(saves, PlayLesson(code))
    terminal.emit(lesson=progress_record(progress))
    terminal.show("", summary_text(progress))
