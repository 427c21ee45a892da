"""What every front end says about a suggestion, a contradiction and their corrections."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING

from wordwit.advice.results import AtBest, Ranked, Suggestion
from wordwit.errors import Contradiction
from wordwit.games.tiles.rows import Colours
from wordwit.games.tiles.scoring import GREEN, GREY, YELLOW
from wordwit.games.tiles.slips import Correction, Repair
from wordwit.present.i18n import _, later, ngettext
from wordwit.words.alphabets import shout

if TYPE_CHECKING:
    from wordwit.games.tiles.clues import Clues

FEW_WORDS = 12  # as many as are worth listing unasked
MEASURES = {
    "eliminated": later("Best guesses, by words ruled out in all:"),
    "groups": later("Best guesses, by the groups that they split the words into:"),
    "guesses": later("Best guesses, by mean guesses to finish:"),
    "chance": later("Best guesses, by the chance to win in time:"),
    "bits": later("Best guesses, by bits of information:"),
    "largest": later("Best guesses, by the most words that could be left:"),
}
_REASONS = {
    "safer": later("{guess} is not the quickest guess, but it is less likely to run out of tries."),
    "sooner": later("{guess} is not the quickest guess, but its longest game is shorter."),
    "unlisted": later("{guess} does better if the secret is a rarer word."),
}
_PROVEN = {
    "familiar": later("It is proven best among familiar words."),
    "all": later("It is proven best among all listed words."),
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
    """In our own games the colours are never in doubt, but a person may have chosen the secret."""
    move, count = _("Play {guess}.").format(guess=shout(suggestion.guess)), suggestion.remaining
    if not suggestion.hedged:
        return [remaining_line(count), " ".join(filter(None, (move, proof_line(suggestion))))]
    line = ngettext(
        "{count} likely word fits, but whoever set this game may have chosen a rarer one.",
        "{count} likely words fit, but whoever set this game may have chosen a rarer one.",
        count,
    )
    return [line.format(count=count), move]


def words_text(suggestion: Suggestion, words: Iterable[str]) -> str:
    """The words, the likeliest first, each with its chance unless that is unknown or certain."""
    chances = suggestion.chances
    if len(chances) < 2:
        return " ".join(words)
    ordered = sorted(words, key=lambda word: -chances[word])
    alike = groupby(ordered, key=lambda word: percent(chances[word]))
    return "; ".join(_with_chance([*words], chance) for chance, words in alike)


def _with_chance(words: list[str], chance: str) -> str:
    line = _("{words} ({chance} each)") if len(words) > 1 else "{words} ({chance})"
    return line.format(words=" ".join(words), chance=chance)


def rarer_line(suggestion: Suggestion, most: int) -> str | None:
    """The words that fit and are no candidates. Only the `most` likeliest are named."""
    if not (rarer := suggestion.rarer):
        return None
    words = words_text(suggestion, rarer[:most])
    if len(rarer) <= most:
        return _("Rarer words that fit: {words}").format(words=words)
    return _("Rarer words that fit: {words} and {count} more").format(
        words=words, count=len(rarer) - most
    )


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
    if suggestion.reason:
        line = _(_REASONS[suggestion.reason])
    elif suggestion.guess not in suggestion.candidates:
        line = _("{guess} is not among the possibilities, but its colours help to tell them apart.")
    else:
        return None
    return line.format(guess=shout(suggestion.guess))


def outlook_line(suggestion: Suggestion) -> str | None:
    """What the advice promises, where its score is something that a player can feel."""
    if suggestion.solved or suggestion.remaining == 1 or not suggestion.ranking:
        return None
    return _outlook(suggestion, *suggestion.ranking[0])


def chosen_lines(suggestion: Suggestion) -> list[str]:
    """What the player's own guess promises, to set beside the advice."""
    if not (chosen := suggestion.chosen):
        return []
    figures = _("Groups: {groups}. Largest: {largest}. Wins now: {chance}. Loses: {risk}.")
    return [
        _scored(suggestion, Ranked(chosen.guess, chosen.score)),
        figures.format(
            groups=chosen.groups,
            largest=chosen.largest,
            chance=percent(chosen.chance),
            risk=percent(chosen.risk),
        ),
    ]


def comparison_lines(suggestion: Suggestion) -> list[str]:
    """The player's own guess, and then the advice if that is another."""
    lines = chosen_lines(suggestion)
    if suggestion.ranking and suggestion.chosen and suggestion.chosen.guess != suggestion.guess:
        lines.append(_scored(suggestion, suggestion.ranking[0]))
    return lines


def _scored(suggestion: Suggestion, ranked: Ranked) -> str:
    line = _("{guess} scores {score}.")
    plain = line.format(guess=shout(ranked.guess), score=score_text(suggestion, ranked))
    return _outlook(suggestion, *ranked) or plain


def _outlook(suggestion: Suggestion, guess: str, score: float) -> str | None:
    if suggestion.measure == "guesses" and isinstance(score, int):  # Absurd has no luck
        line = ngettext(
            "With {guess}, you can win in {count} guess.",
            "With {guess}, you can win in {count} guesses, this one included.",
            score,
        )
        return line.format(guess=shout(guess), count=score)
    if suggestion.measure == "guesses" and len(suggestion.boards) > 1:
        line = _("With {guess}, you need roughly {mean} guesses, this one included.")
        return line.format(guess=shout(guess), mean=f"{score:.1f}")
    if suggestion.measure == "guesses":
        line = _("With {guess}, you need {mean} guesses on average, this one included.")
        return line.format(guess=shout(guess), mean=f"{score:.2f}")
    if suggestion.measure == "chance":
        line = _("With {guess}, the chance to win by guess {number} is {chance}.")
        return line.format(guess=shout(guess), number=suggestion.deadline, chance=percent(score, 1))
    return None


def ranking_lines(suggestion: Suggestion) -> list[str]:
    ranking = suggestion.ranking
    if len(ranking) < 2 or suggestion.remaining == 1:
        return []
    scores = (f"{shout(each.guess)} {score_text(suggestion, each)}" for each in ranking)
    lines = [_(MEASURES[suggestion.measure]), "  " + ", ".join(scores)]
    means = [round(each.score, 3) for each in ranking[1:] if not isinstance(each, AtBest)]
    if suggestion.measure == "guesses" and means != sorted(means):
        lines.append(_("The order also counts the risk of running out of tries."))
    if isinstance(ranking[-1], AtBest):
        lines.append(_("A score after ≥ or ≤ is only a bound: that guess was not searched."))
    return lines


def best_candidate_line(suggestion: Suggestion) -> str | None:
    """The pick of `eliminate`, when a fixed opener keeps that strategy from playing it."""
    if suggestion.measure != "eliminated" or suggestion.best_candidate == suggestion.guess:
        return None
    line = _("Of the possibilities, {guess} rules out the most.")
    return line.format(guess=shout(suggestion.best_candidate))


def score_text(suggestion: Suggestion, ranked: Ranked) -> str:
    score, bound = ranked.score, isinstance(ranked, AtBest)
    if suggestion.measure == "chance":
        return "≤" * bound + f"{score:.1%}"
    return "≥" * bound + (str(score) if isinstance(score, int) else f"{score:.3f}")


def percent(chance: float, digits: int = 0) -> str:
    """Only what is impossible shows as 0, and only what is certain as 100."""
    step = 10**-digits / 100
    if 0 < chance < step:
        return f"<{step:.{digits}%}"
    return f">{1 - step:.{digits}%}" if 1 - step < chance < 1 - 1e-9 else f"{chance:.{digits}%}"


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
