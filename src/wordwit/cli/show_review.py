"""A review on the terminal and as JSON."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.padding import Padding
from rich.table import Table

from wordwit.cli.terminal import Terminal
from wordwit.games.tiles.rows import on_boards
from wordwit.games.tiles.scoring import Row
from wordwit.present import review as text
from wordwit.present.i18n import _
from wordwit.present.records import review_record
from wordwit.present.sentences import say

if TYPE_CHECKING:
    from rich.console import RenderableType

    from wordwit.advice.review import Review, Turn


def show_review(terminal: Terminal, review: Review) -> None:
    terminal.emit(**review_record(review))
    terminal.show(text.outcome_line(review), style="bold")
    if rule := text.rule_line(review):
        terminal.show(rule)
    terminal.show(_scores(review), style="bold")
    _explain(terminal, text.score_meanings(review))
    boards = on_boards([Row(turn.guess, turn.marks) for turn in review.turns], len(review.secrets))
    for number, turn in enumerate(review.turns):
        terminal.show()
        terminal.show_all(terminal.tiles.boards([rows[number : number + 1] for rows in boards]))
        _show_turn(terminal, turn)
    if meanings := text.figure_meanings(review):
        terminal.show()
        _explain(terminal, meanings)
    if unproven := text.unproven_line(review):
        terminal.show(unproven, style="dim")
    terminal.show("", text.solver_line(review), style="bold")
    terminal.show_all(terminal.tiles.boards(on_boards(review.solver, len(boards))))


def _show_turn(terminal: Terminal, turn: Turn) -> None:
    def indented(line: RenderableType, style: str | None = None) -> None:
        # Through a pipe, a sentence stays on one line.
        plain = isinstance(line, str) and not terminal.out.is_terminal
        terminal.show(f"  {line}" if plain else Padding.indent(line, 2), style=style)

    if not turn.settled:
        line = _("Possibilities: {before} before, {after} after.")
        if turn.words_left == [turn.guess]:
            line = _("Possibilities: {before}, and you picked the right one.")
        indented(f"{line.format(before=turn.before, after=turn.after)} {_scores(turn)}")
    elif not turn.forced:
        indented(_("Skill {skill}.").format(skill=turn.skill))
    indented(text.verdict_line(turn))
    if table := text.comparison(turn):
        indented(_table(*table))
    if remark := text.remark_line(turn):
        indented(remark)
    for clue in turn.wasted:
        indented(say(clue), "red")
    if left := text.words_left_line(turn):
        indented(left)


def _scores(scored: Review | Turn) -> str:
    return _("Skill {skill}, luck {luck}.").format(skill=scored.skill, luck=scored.luck)


def _table(headings: list[str], *rows: list[str]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="dim")
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="right" if column else "left", overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def _explain(terminal: Terminal, meanings: list[tuple[str, str]]) -> None:
    terminal.show_all((f"{title}: {meaning}" for title, meaning in meanings), style="dim")
