"""The assistant's advice, on the terminal and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rich.text import Text

from wordwit.advice.results import Suggestion
from wordwit.app.assistant import Assistant
from wordwit.cli.options import given
from wordwit.cli.terminal import Terminal
from wordwit.cli.tiles import Tiles
from wordwit.errors import Contradiction
from wordwit.games.tiles.rows import on_boards
from wordwit.games.tiles.slips import Correction, corrected
from wordwit.present import advice as advice_text
from wordwit.present import records
from wordwit.present.advice import FEW_WORDS
from wordwit.present.i18n import _

MOST_CORRECTIONS = 9  # one key each
FEW_RARER = 5


def tiles_for(terminal: Terminal, assistant: Assistant) -> Tiles:
    return replace(terminal.tiles, colours=assistant.colours)


def show_advice(
    terminal: Terminal, assistant: Assistant, guess: str | None = None
) -> Suggestion | None:
    """Returns None if what it had to show was a contradiction. `guess` is the player's own."""
    try:
        with terminal.working("guesses", "openings"):
            suggestion = assistant.advice(guess)
    except Contradiction as error:
        show_contradiction(terminal, error, assistant.puzzle.dictionary.length, repairs=False)
        _show_corrections(terminal, assistant)
        return None
    terminal.emit(**records.suggestion_record(suggestion, assistant.tries_left))
    if not suggestion.solved:
        if assistant.doubtful:
            terminal.show(advice_text.check_line(), style="bold")
            _show_corrections(terminal, assistant)
            terminal.show(advice_text.widened_line())
        show_candidates(terminal, suggestion, FEW_WORDS)
        past = advice_text.past_line(suggestion, assistant.puzzle.odds.past)
        terminal.show_all(filter(None, [past]))
        if assistant.plan.strategy != "optimal" or given() & {"strategy", "top"}:
            terminal.show_all(advice_text.ranking_lines(suggestion), style="dim")
        terminal.show_all(advice_text.chosen_lines(suggestion))
        terminal.show_all(_reasons(suggestion))
    tries = advice_text.tries_line(suggestion, assistant.tries_left)
    move = advice_text.move_line(suggestion, assistant.tries_left, assistant.doubtful)
    proof = advice_text.proof_line(suggestion)
    terminal.show_all(filter(None, [tries]), style="bold")
    terminal.show(Text.assemble((move, "bold"), f" {proof}" if proof else ""))
    return suggestion


def show_candidates(terminal: Terminal, suggestion: Suggestion, most: int | None = None) -> None:
    for number, words in enumerate(suggestion.boards, 1):
        line = advice_text.remaining_line(len(words))
        if most is None or len(words) <= most:
            line += "  " + advice_text.words_text(suggestion, words)
        terminal.show(f"{number}: {line}" if len(suggestion.boards) > 1 else line)
    if most is None or suggestion.remaining <= most:
        rarer = advice_text.rarer_line(
            suggestion, records.MOST_CHANCES if most is None else FEW_RARER
        )
        terminal.show_all(filter(None, [rarer]), style="dim")


def show_contradiction(
    terminal: Terminal, error: Contradiction, length: int, repairs: bool = True
) -> None:
    terminal.complain(error, **records.contradiction_record(error, length))
    terminal.show_all(advice_text.contradiction_lines(error, length))
    if repairs:
        corrections = [*error.details["rewrites"], *error.details["repairs"]]
        _show_numbered(terminal, [_described(each) for each in corrections])


def _reasons(suggestion: Suggestion) -> Iterator[str]:
    lines = advice_text.outlook_line, advice_text.reason_line, advice_text.best_candidate_line
    return filter(None, (line(suggestion) for line in lines))


def _show_corrections(terminal: Terminal, assistant: Assistant) -> None:
    """Each with its row as it would then be, to compare with the game at a glance."""
    tiles, boards = tiles_for(terminal, assistant), assistant.puzzle.mode.boards
    lines = []
    for each in assistant.corrections[:MOST_CORRECTIONS]:
        row = on_boards(corrected(assistant.rows, each), boards)[each.board - 1][each.row - 1]
        text = advice_text.correction_lines(each, assistant.colours, boards)
        lines.append(Text.assemble(text[0], "\n   ", tiles.row(row), "  ", (text[1], "dim")))
    _show_numbered(terminal, lines)


def _described(correction: Correction) -> str:
    return " ".join(advice_text.correction_lines(correction, "standard", boards=1))


def _show_numbered(terminal: Terminal, corrections: Sequence[Text | str]) -> None:
    if corrections:
        terminal.show(_("Possible corrections, the likeliest first:"))
    for number, line in enumerate(corrections[:MOST_CORRECTIONS], 1):
        terminal.show(Text.assemble((f" {number} ", "bold"), line))
