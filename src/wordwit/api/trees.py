"""Checking a strategy tree."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path

from wordwit.advice.trees import Verified
from wordwit.api.boundary import public
from wordwit.app import research
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import Scoring


@public
def verify(
    tree: str | PathLike[str] | Mapping[str, Sequence[str]],
    dictionary: Dictionary | None = None,
    *,
    rows: Iterable[str | tuple[str, str]] = (),
    rule: Rule = "any",
    scoring: Scoring = "standard",
    tries: int | None = None,
) -> Verified:
    """Replay a strategy: a file, or each secret's guesses, as in a proof. Raises BadTree."""
    request = research.Verify.of(
        dictionary,
        tree=tree if isinstance(tree, Mapping) else Path(tree),
        rows=tuple(row if isinstance(row, str) else ":".join(row) for row in rows),
        rule=rule,
        scoring=scoring,
        tries=tries,
    )
    return research.verify(request)
