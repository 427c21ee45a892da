"""What every front end says about a reviewed game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordwit.games.tiles.scoring import is_win
from wordwit.present.advice import FEW_WORDS, percent
from wordwit.present.i18n import _, later, ngettext
from wordwit.present.sentences import say
from wordwit.words.alphabets import shout

if TYPE_CHECKING:
    from wordwit.advice.review import Merits, Review, Turn

REAL_RISK = 0.005
_RULES = {
    "hard": later("Judged in hard mode: every guess must use the green and yellow letters."),
    "ultra": later("Judged in ultra mode: every guess must fit all the clues."),
    "answers": later("Judged by the rule that every guess must be a possible secret."),
}
# The heading of each figure that two guesses are compared by, and what it means.
_FIGURES = {
    "groups": (
        later("Groups"),
        later("A guess sorts the possibilities by the colours they would give. More is better."),
    ),
    "largest": (later("Largest"), later("The size of the largest group. Smaller is better.")),
    "chance": (later("Wins now"), later("The chance that the guess is the secret.")),
    "expected": (
        later("To finish"),
        later("Guesses still needed on average, this one included, with the best play after it."),
    ),
    "risk": (later("Loses"), later("The chance of running out of tries, even with the best play.")),
}


def outcome_line(review: Review) -> str:
    count = len(review.turns)
    if review.won:
        line = ngettext("You won in {count} guess.", "You won in {count} guesses.", count)
    elif len(review.secrets) > 1:
        lost = review.found or 0 < review.tries <= count
        line = _("You lost: the tries ran out.") if lost else _("You gave up.")
        line += " " + _("The secrets were {secret}.")
    elif review.found:
        line = _("You lost: {secret} came on try {count}, and the game ends after try {tries}.")
    elif 0 < review.tries <= count:
        line = _("You lost: the tries ran out. The secret was {secret}.")
    else:
        line = ngettext(
            "You gave up after {count} guess. The secret was {secret}.",
            "You gave up after {count} guesses. The secret was {secret}.",
            count,
        )
    return line.format(count=count, tries=review.tries, secret=_listed(review.secrets))


def rule_line(review: Review) -> str | None:
    return _(_RULES[review.rule]) if review.rule in _RULES else None


def score_meanings(review: Review) -> list[tuple[str, str]]:
    skill = _("100 is the best guess; 0 throws a whole guess away, or the game.")
    luck = _("How kind the colours were: 50 is usual, and 100 could not be kinder.")
    if any(turn.forced for turn in review.turns):
        skill += " " + _("Playing the only possibility does not count.")
    meanings = [(_("Skill"), skill), (_("Luck"), luck)]
    if len(review.secrets) > 1:
        summed = _("Those of all the open boards are added up, and so are their groups.")
        meanings.append((_("Possibilities"), summed))
    return meanings


def verdict_line(turn: Turn) -> str:
    # As the table shows them, so that the reader's own subtraction agrees.
    extra = round(turn.expected, 2) - round(turn.best_expected, 2)
    if turn.forced and turn.boards > 1:
        verdict = _("Every word was known, and you played one.")
    elif turn.forced:
        verdict = _("It was the only possibility, and you found it.")
    elif turn.skill == 100:
        certain = turn.proven or turn.last_try
        verdict = _("No guess is better.") if certain else _("We found no better guess.")
    elif turn.nearly_best and extra < 0:
        verdict = _("A fair gamble: quicker on average than {best}, but a little likelier to lose.")
    elif turn.nearly_best:
        verdict = _("Almost as good as the best guess, {best}.")
    elif turn.best_move.chance == 1 and turn.boards > 1:
        verdict = _("{best} was the only possibility on one board, so it was best played at once.")
    elif turn.best_move.chance == 1 and not is_win(turn.marks):
        verdict = _("{best} was the only possibility.")
    elif turn.before == 1 and turn.best_move.chance > turn.played.chance:
        verdict = _("{best} was the likeliest word.")
    elif turn.last_try:
        verdict = _("{best} had a better chance to win.")
    elif _was_riskier(turn):
        verdict = _("{best} was safer: it is less likely to lose the game.")
    else:
        verdict = _("{best} was better: on average it saves {extra} guesses.")
    return verdict.format(best=shout(turn.best), extra=f"{extra:.2f}")


def remark_line(turn: Turn) -> str | None:
    return say(turn.remark) if turn.remark else None


def words_left_line(turn: Turn) -> str | None:
    if turn.after > max(turn.before, FEW_WORDS):
        return _("None of the usual answers was left, so rarer words count from here.")
    if turn.words_left in ([], [turn.guess]) or turn.after > FEW_WORDS or turn.settled:
        return None
    return _("Left: {words}").format(words=_listed(turn.words_left))


def comparison(turn: Turn) -> list[list[str]]:
    """A table with its headings: the guess played, and the best one if that is another."""
    figures = _figures(turn)
    moves = [turn.played] if turn.best == turn.guess else [turn.played, turn.best_move]
    rows = [[shout(move.guess), *(_cell(turn, move, name) for name in figures)] for move in moves]
    return [["", *(_(_FIGURES[name][0]) for name in figures)], *rows] if figures else []


def figure_meanings(review: Review) -> list[tuple[str, str]]:
    """Of the figures that this review's comparisons show."""
    shown = {name for turn in review.turns for name in _figures(turn)}
    return [(_(title), _(meaning)) for name, (title, meaning) in _FIGURES.items() if name in shown]


def unproven_line(review: Review) -> str | None:
    proven = all(turn.proven for turn in review.turns if "expected" in _figures(turn))
    if not proven and len(review.secrets) > 1:
        return _("A value marked ~ is an estimate.")
    return None if proven else _("A value marked ~ is the best found, and is not proven.")


def solver_line(review: Review) -> str:
    turns = len(review.solver)
    if not review.solver[-1].won:
        return _("The solver would not have found this word, which is in none of its lists:")
    if 0 < review.tries < turns:
        return _("The solver would have lost this game:")
    return ngettext(
        "The solver would have won in {turns} guess:",
        "The solver would have won in {turns} guesses:",
        turns,
    ).format(turns=turns)


def _listed(words: list[str]) -> str:
    return ", ".join(map(shout, words))


def _figures(turn: Turn) -> list[str]:
    if turn.settled and (turn.best_move.chance == 1 or turn.guess == turn.best):
        return []
    if turn.last_try:
        return ["chance"]
    risky = _was_riskier(turn) or max(turn.played.risk, turn.best_move.risk) >= REAL_RISK
    return [name for name in _FIGURES if name != "risk" or risky]


def _was_riskier(turn: Turn) -> bool:
    """Whether that is why the guess was worse. Rarer words give most guesses some tiny risk."""
    more = turn.played.risk - turn.best_move.risk
    return more >= REAL_RISK or (more > 0 and turn.expected <= turn.best_expected)


def _cell(turn: Turn, move: Merits, figure: str) -> str:
    value = getattr(move, figure)
    if figure == "expected":
        return f"{'' if turn.proven else '~'}{value:.2f}"
    return str(value) if isinstance(value, int) else percent(value, 1 if figure == "risk" else 0)
