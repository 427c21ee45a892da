"""What every front end says about a tile game as it starts, goes on and ends."""

from wordwit.errors import Notice
from wordwit.games.tiles.scoring import MARKS
from wordwit.play.game import Move
from wordwit.play.tiles.game import View
from wordwit.present.i18n import _, later, ngettext
from wordwit.present.names import task_line
from wordwit.present.sentences import say
from wordwit.words.alphabets import shout

MODES = {
    "easy": later("Easy level: you are warned before a guess ignores a clue."),
    "hard": later("Hard level: greens must stay, and every revealed letter must be used."),
    "ultra": later("Ultra level: every guess must agree with all the replies so far."),
    "expert": later("Expert level: one reply may be a lie."),
    "absurd": later("Absurd: the secret keeps changing, for as long as the colours allow."),
    "fib": later("Fib: in every row, exactly one tile has the wrong colour."),
}
_REFUSALS = {
    "hard": later("The hard level refuses this guess:"),
    "ultra": later("The ultra level refuses this guess:"),
}
_LEVEL_CODES = {
    "changes-green",
    "misses-yellow",
    "uses-grey",
    "repeats-yellow-place",
    "too-many-copies",
}


def opening_lines(view: View) -> list[str]:
    mode = view.mode
    lines = [task_line(view.dictionary.game, view.dictionary.length)]
    if mode.boards > 1:
        boards = ngettext(
            "Each guess is played on {boards} board, with a secret of its own.",
            "Each guess is played on {boards} boards, each with a secret of its own.",
            mode.boards,
        )
        lines.append(boards.format(boards=mode.boards))
    return lines + [_(MODES[name]) for name in (mode.level, mode.variant) if name in MODES]


def tries_line(view: View) -> str:
    tries = view.tries_left
    if tries is None:
        return _("There is no limit on tries.")
    return ngettext("{tries} try left.", "{tries} tries left.", tries).format(tries=tries)


def refusal_heading(view: View, move: Move) -> str | None:
    """Names the level, when it is the level's rule that a guess broke."""
    heading = _REFUSALS.get(view.mode.level)
    return _(heading) if heading and _LEVEL_CODES.intersection(move.codes) else None


def refusal_lines(move: Move) -> list[str]:
    """A green that was changed is also left out, but once is enough to say it."""
    greens = [each.details["letter"] for each in move.notices if each.key == "changes-green"]
    implied = [Notice("misses-yellow", letter=letter, count=1) for letter in greens]
    return [say(notice) for notice in move.notices if notice not in implied]


def insisting_line() -> str:
    return _("This cost no try. Enter the same guess again to play it anyway.")


def closing_lines(view: View) -> list[str]:
    secrets, turns = ", ".join(map(shout, view.secrets)), len(view.rows)
    if view.state == "won":
        verdict = ngettext("You won in {turns} guess!", "You won in {turns} guesses!", turns)
    else:
        verdict = _("You lost.") if view.tries_left == 0 else _("You gave up.")
    several = len(view.secrets) > 1
    revealed = _("The secrets were {secrets}.") if several else _("The secret was {secrets}.")
    lines = [verdict.format(turns=turns), revealed.format(secrets=secrets)]
    if view.mode.host == "liar":
        lie = _("The colours of guess {turn}, {guess}, were a lie.")
        lies = [lie.format(turn=turn, guess=shout(row.guess)) for turn, row in view.truths.items()]
        lines += lies or [_("Every reply was true.")]
    return lines


def share_text(view: View, day: str = "", colour_blind: bool = False, emoji: bool = True) -> str:
    """A finished game as a grid that gives no letter away. The paste reader reads it back."""
    dictionary, mode = view.dictionary, view.mode
    squares = "⬛🟦🟧" if colour_blind else f"⬛{dictionary.rules.elsewhere}🟩"
    drawing = str.maketrans(MARKS, squares if emoji else MARKS)
    tally = str(len(view.rows)) if view.state == "won" else "X"
    header = [
        "wordwit",
        dictionary.rules.words_name(dictionary.lang),
        day,
        mode.variant or (mode.level if mode.lies else ""),
        f"{tally}/{mode.limit or '-'}{'' if mode.rule == 'any' else '*'}",
    ]
    grids = ("\n".join(row.marks.translate(drawing) for row in board) for board in view.boards)
    return "\n\n".join([" ".join(filter(None, header)), *grids])
