"""What every front end says about a tile game as it starts, goes on and ends."""

from wordwit.games.tiles import score
from wordwit.present.i18n import _, later, ngettext
from wordwit.session.game import Move, View
from wordwit.words.alphabets import shout

MODES = {
    "easy": later("Easy level: you are warned before a guess ignores a clue."),
    "hard": later("Hard level: greens must stay, and every revealed letter must be used."),
    "ultra": later("Ultra level: every guess must agree with all the replies so far."),
    "expert": later("Expert level: one reply may be a lie."),
    "absurd": later("Absurd: there is no secret yet, and the host dodges for as long as it can."),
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
    settings, length = view.settings, view.dictionary.length
    if view.dictionary.game == "nerdle":
        task = ngettext(
            "Guess the equation of {length} symbol.",
            "Guess the equation of {length} symbols.",
            length,
        )
    else:
        task = ngettext(
            "Guess the word of {length} letter.", "Guess the word of {length} letters.", length
        )
    lines = [task.format(length=length)]
    if settings.boards > 1:
        boards = ngettext(
            "Each guess is played on {boards} board, with a secret of its own.",
            "Each guess is played on {boards} boards, each with a secret of its own.",
            settings.boards,
        )
        lines.append(boards.format(boards=settings.boards))
    return lines + [_(MODES[mode]) for mode in (settings.level, settings.variant) if mode in MODES]


def tries_line(view: View) -> str:
    tries = view.tries_left
    if tries is None:
        return _("There is no limit on tries.")
    return ngettext("{tries} try left.", "{tries} tries left.", tries).format(tries=tries)


def refusal_heading(view: View, move: Move) -> str | None:
    """Names the level, when it is the level's rule that a guess broke."""
    heading = _REFUSALS.get(view.settings.level)
    by_level = any(warning.code in _LEVEL_CODES for warning in move.warnings)
    return _(heading) if heading and by_level else None


def insisting_line() -> str:
    return _("This cost no try. Enter the same guess again to play it anyway.")


def closing_lines(view: View) -> list[str]:
    secrets, turns = ", ".join(map(shout, view.secrets)), len(view.rows)
    several = len(view.secrets) > 1
    revealed = _("The secrets were {secrets}.") if several else _("The secret was {secrets}.")
    lines = [revealed.format(secrets=secrets)]
    if view.state == "won":
        won = ngettext("You won in {turns} guess!", "You won in {turns} guesses!", turns)
        lines.insert(0, won.format(turns=turns))
    if view.settings.level == "expert":
        for turn in view.false_turns:
            guess = view.rows[turn - 1].guess
            truth = score(guess, view.secrets[0], view.settings.scoring)
            lie = _("Reply {turn} was a lie: {guess} really gets {marks}.")
            lines.append(lie.format(turn=turn, guess=shout(guess), marks=truth))
        if not view.false_turns:
            lines.append(_("Every reply was true."))
    return lines
