"""A proof in sentences, as a table and as JSON."""

from math import ceil, floor

from wordwit.advice.puzzle import Goal
from wordwit.present.advice import percent, remaining_line, widened_line
from wordwit.present.charts import weighted_mean_line
from wordwit.present.i18n import _
from wordwit.present.records import Record
from wordwit.proof.verdict import Proof, Standing
from wordwit.words.alphabets import shout


def proof_record(proof: Proof, ranked: bool) -> Record:
    keys = ("guess", "guesses", "total", "mean", "goal", "proven", "bound", "widened", "nodes")
    record = {key: getattr(proof, key) for key in keys} | {"remaining": proof.secrets}
    if ranked:
        record["ranking"] = [_standing_record(each, proof.weighted) for each in proof.ranking]
    return record | _goal_record(proof)


def _standing_record(standing: Standing, weighted: bool) -> Record:
    record: Record = {"guess": standing.guess, "total": standing.total}
    if len(standing.guesses) > 1:
        record["guesses"] = standing.guesses
    if weighted:
        record["mean"] = standing.mean
    return record | _goal_record(standing)


def _goal_record(figures: Proof | Standing) -> Record:
    if figures.won is not None:
        return {"won": figures.won, "lost": figures.lost}
    return {} if figures.worst is None else {"worst": figures.worst}


def figure_lines(proof: Proof) -> list[str]:
    lines = [widened_line()] if proof.widened else []
    lines.append(remaining_line(proof.secrets))
    if proof.worst is not None:
        lines.append(_("Every game is won by guess {turn}.").format(turn=proof.worst))
    if proof.won is not None:
        if proof.weighted:
            won, share = _("Chance to win by guess {turn}: {share}."), proof.won
        else:
            won, share = _("Games won by guess {turn}: {won} ({share})."), proof.won / proof.secrets
        turn = Goal.parse(proof.goal).guesses
        lines.append(won.format(turn=turn, won=proof.won, share=percent(share, 1)))
    if proof.lost:
        lines.append(_("Games lost: {lost}.").format(lost=proof.lost))
    if proof.weighted:
        return [*lines, weighted_mean_line(proof.mean)]
    figures = _("Guesses in total: {total}. Mean: {mean}.")
    return [*lines, figures.format(total=proof.total, mean=f"{proof.mean:.4f}")]


def verdict_line(proof: Proof, fixed: bool) -> str:
    """`fixed` is whether the opening was the user's own."""
    if not proof.proven:
        verdict = _("Interrupted. The best strategy so far opens with {guess}; it is not proven.")
    elif fixed:
        verdict = _("Proven: no strategy that opens with {guess} does better.")
    elif len(proof.guesses) > 1:
        verdict = _("Proven: no pair of words is better than {guess}.")
    else:
        verdict = _("Proven: no guess is better than {guess}.")
    return verdict.format(guess=_opening(proof.guesses))


def bound_line(bound: float, goal: Goal, weighted: bool) -> str:
    """Rounded outwards, so that it stays true."""
    if goal.name == "mean":
        line = _("Proven so far: the mean cannot be below {mean:.4f}.")
        return line.format(mean=floor(bound * 10_000) / 10_000)
    if goal.name == "worst":
        return _("Proven so far: the longest game cannot end before guess {turn}.").format(
            turn=bound
        )
    most = f"{ceil(bound * 1000) / 1000:.1%}" if weighted else bound
    line = _("Proven so far: the wins by guess {turn} cannot be more than {most}.")
    return line.format(turn=goal.guesses, most=most)


def ranking_columns(proof: Proof) -> dict[str, list[str]]:
    """The cells under each heading. The goal's own figure comes first."""
    ranking = proof.ranking
    columns = {
        "": [str(place + 1) for place in range(len(ranking))],
        _("Opening") if len(proof.guesses) > 1 else _("Guess"): [
            _opening(each.guesses) for each in ranking
        ],
    }
    if proof.worst is not None:
        columns[_("Longest game")] = [str(each.worst) for each in ranking]
    if proof.won is not None:
        heading = _("Won by guess {turn}").format(turn=Goal.parse(proof.goal).guesses)
        wins = (each.won or 0 for each in ranking)
        columns[heading] = [percent(won, 2) if proof.weighted else str(won) for won in wins]
    if any(each.lost for each in ranking):
        columns[_("Lost")] = [str(each.lost) for each in ranking]
    if not proof.weighted:
        columns[_("Total")] = [str(each.total) for each in ranking]
    return columns | {_("Mean"): [f"{each.mean:.4f}" for each in ranking]}


def _opening(guesses: tuple[str, ...]) -> str:
    return ", ".join(map(shout, guesses))
