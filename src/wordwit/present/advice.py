"""What every front end says about a suggestion, a contradiction and their corrections."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordwit.errors import Contradiction
from wordwit.games.tiles.rows import Colours
from wordwit.games.tiles.scoring import GREEN, GREY, YELLOW
from wordwit.games.tiles.slips import Correction, Repair
from wordwit.present.i18n import _, later, ngettext
from wordwit.words.alphabets import shout

if TYPE_CHECKING:
    from wordwit.advice.results import Suggestion
    from wordwit.games.tiles.clues import Clues

FEW_WORDS = 12  # as many as are worth listing unasked
MEASURES = {
    "eliminated": later("Best guesses, by words ruled out in all:"),
    "groups": later("Best guesses, by the groups that they split the words into:"),
    "guesses": later("Best guesses, by mean guesses to finish:"),
    "chance": later("Best guesses, by the chance to meet the goal:"),
    "bits": later("Best guesses, by bits of information:"),
    "largest": later("Best guesses, by the most words that could be left:"),
}
_REASONS = {
    "safer": later("{guess} comes first because it is less likely to run out of tries."),
    "sooner": later("{guess} comes first because its longest game is shorter."),
    "unlisted": later(
        "{guess} comes first because it does better if the secret is a rarer word than these."
    ),
}
_PROVEN = {
    "familiar": later("It is proven best among familiar words."),
    "all": later("It is proven best among all allowed guesses."),
}
_TO_GREEN = later("Row {row}, tile {tile}: make it green.")
_TO_YELLOW = later("Row {row}, tile {tile}: make it yellow.")
_TO_WHITE = later("Row {row}, tile {tile}: make it white.")
_TO_GREY = later("Row {row}, tile {tile}: make it grey.")
_REPAIRS = {
    "standard": {GREEN: _TO_GREEN, YELLOW: _TO_YELLOW, GREY: _TO_GREY},
    "5bukv": {GREEN: _TO_YELLOW, YELLOW: _TO_WHITE, GREY: _TO_GREY},
}
_REWRITES = {
    "standard": later("Row {row}: move the yellow to the earlier copy of its letter."),
    "5bukv": later("Row {row}: move the white to the earlier copy of its letter."),
}


def remaining_line(count: int) -> str:
    return ngettext(
        "{count} possibility is left.", "{count} possibilities are left.", count
    ).format(count=count)


def past_line(suggestion: Suggestion, past: frozenset[str]) -> str | None:
    used = [word for word in suggestion.candidates if word in past]
    if not used or suggestion.solved:
        return None
    line = _("Past answers among them, which count as less likely: {words}.")
    return line.format(words=", ".join(used) if len(used) <= FEW_WORDS else len(used))


def move_line(suggestion: Suggestion, tries_left: int | None, doubtful: bool) -> str:
    if suggestion.solved:
        return _("Solved!")
    if tries_left == 0:
        line = _("If your game lets you go on, play {guess}.")
    elif doubtful:
        line = _("If the colours are right, play {guess}.")
    else:
        line = _("Play {guess}.")
    return line.format(guess=shout(suggestion.guess))


def proof_line(suggestion: Suggestion) -> str | None:
    """Nothing is proven while the colours are in doubt, and two words need no proof."""
    worth_saying = suggestion.proven and not suggestion.widened and suggestion.remaining > 2
    return _(_PROVEN[suggestion.vocabulary]) if worth_saying and not suggestion.solved else None


def hint_lines(suggestion: Suggestion) -> list[str]:
    """In our own games the colours are never in doubt."""
    move = _("Play {guess}.").format(guess=shout(suggestion.guess))
    proven = " ".join(filter(None, (move, proof_line(suggestion))))
    return [remaining_line(suggestion.remaining), proven]


def tries_line(suggestion: Suggestion, tries_left: int | None) -> str | None:
    if suggestion.solved or tries_left is None or tries_left > 1:
        return None
    return _("This is your last try.") if tries_left else _("Your tries are used up.")


def check_line() -> str:
    return _("None of the usual answers fits. Please check the colours against your game.")


def widened_line() -> str:
    return _("The secret may also be a rarer word, so rarer words are now counted.")


def reason_line(suggestion: Suggestion) -> str | None:
    """Why the advice is not what a player would expect."""
    scores = [round(ranked.score, 3) for ranked in suggestion.ranking]
    if suggestion.reason:
        line = _(_REASONS[suggestion.reason])
    elif suggestion.measure == "guesses" and scores != sorted(scores):
        line = _("The order also counts the risk of running out of tries.")
    elif suggestion.guess not in suggestion.candidates:
        line = _("{guess} is not among the possibilities, but its colours help to tell them apart.")
    else:
        return None
    return line.format(guess=shout(suggestion.guess))


def best_candidate_line(suggestion: Suggestion) -> str | None:
    """The pick of `eliminate`, where it is news. It takes no heed of how rare a word is."""
    guess, pick = suggestion.guess, suggestion.best_candidate
    # Among a few words it mostly wins a tie by the alphabet, against one that is as good.
    needless = suggestion.remaining <= (FEW_WORDS if guess in suggestion.candidates else 2)
    if pick == guess or needless or suggestion.widened:
        return None
    line = _("Of the possibilities, {guess} rules out the most.")
    return line.format(guess=shout(pick))


def score_text(score: float) -> str:
    return str(score) if isinstance(score, int) else f"{score:.3f}"


def correction_lines(correction: Correction, colours: Colours, boards: int) -> list[str]:
    """What to change, and what that would leave."""
    if isinstance(correction, Repair):
        change = _(_REPAIRS[colours][correction.mark])
    else:
        change = _(_REWRITES[colours])
    change = change.format(**correction._asdict())
    if boards > 1:
        change = _("Board {board}. {change}").format(board=correction.board, change=change)
    count = correction.remaining
    left = ngettext("That leaves {count} possibility.", "That leaves {count} possibilities.", count)
    return [change, left.format(count=count)]


def contradiction_lines(error: Contradiction, length: int) -> list[str]:
    """What follows the error's own sentence: its board, and what is known of a missing word."""
    lines = []
    if board := error.details.get("board"):
        lines.append(_("This is on board {board}.").format(board=board))
    clues: Clues | None = error.details.get("clues")
    if clues:
        lines.append(_("Pattern: {pattern}").format(pattern=shout(clues.pattern(length))))
        present = [
            letter for letter, least in sorted(clues.at_least.items()) for _copy in range(least)
        ]
        if present:
            lines.append(_("Present: {letters}").format(letters=shout(" ".join(present))))
        if clues.absent:
            lines.append(_("Absent: {letters}").format(letters=shout(" ".join(clues.absent))))
        rows = ", ".join(map(str, error.details["rows"]))
        lines.append(_("Rows that no known word fits: {rows}").format(rows=rows))
    return lines
