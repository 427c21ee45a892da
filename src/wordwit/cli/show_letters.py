"""Hangman's solver on the terminal and as JSON: its letter, and how it fares."""

from rich.table import Table

from wordwit.advice.hangman import LetterSuggestion
from wordwit.advice.hangman.evaluation import Comparison, Evaluation
from wordwit.cli.terminal import Terminal
from wordwit.errors import Notice
from wordwit.present import records
from wordwit.present.advice import FEW_WORDS
from wordwit.present.hangman import advice_lines
from wordwit.present.i18n import _, ngettext


def show_letter(terminal: Terminal, advice: LetterSuggestion) -> None:
    if advice.tries_left == 0 and not advice.solved:
        terminal.note(Notice("no-tries-left"))
    terminal.emit(**records.letter_record(advice))
    *lines, move = advice_lines(advice, FEW_WORDS)
    terminal.show_all(lines)
    terminal.show(move, style="bold")


def show_evaluation(terminal: Terminal, evaluation: Evaluation) -> None:
    terminal.emit(**records.hangman_evaluation_record(evaluation))
    table = Table(box=None, pad_edge=False, padding=(0, 0, 0, 1 if terminal.out.width < 50 else 3))
    for heading in (_("Length"), _("Games"), _("Won"), _("Misses")):
        table.add_column(heading, justify="right", overflow="fold")
    for length, comparison in evaluation.lengths.items():
        table.add_row(str(length), *_cells(comparison))
    overall = evaluation.overall
    if len(evaluation.lengths) > 1:
        table.add_row(_("All"), *_cells(overall), style="bold")
    lost = _("Games lost: {solver} by the solver, {baseline} by the simple strategy.")
    terminal.show(
        table, "", lost.format(solver=overall.solver.lost, baseline=overall.baseline.lost)
    )
    terminal.show(
        _("Misses are the mean for a game."),
        _("In brackets is a simple strategy: try the letter that is in the most words."),
        style="dim",
    )
    if count := evaluation.unknown:
        unknown = ngettext(
            "{count} secret is in no list, and was left out.",
            "{count} secrets are in no list, and were left out.",
            count,
        )
        terminal.show(unknown.format(count=count))


def _cells(comparison: Comparison) -> tuple[str, str, str]:
    ours, theirs = comparison.solver, comparison.baseline
    return str(ours.games), f"{ours.won} ({theirs.won})", f"{ours.mean:.2f} ({theirs.mean:.2f})"
