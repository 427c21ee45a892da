"""A strategy as text: in our format, in that of Alex Selby's solver, or as nested JSON."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

from wordwit.errors import require_choice
from wordwit.games.tiles.scoring import MARKS, Row, Scoring, score

# For each secret, the guesses that find it.
Tree = dict[str, tuple[str, ...]]
TreeFormat = Literal["plain", "selby", "json", "html"]

AS_DIGITS = str.maketrans(MARKS, "012")


def tree_text(
    tree: Mapping[str, Sequence[str]],
    tree_format: TreeFormat = "plain",
    scoring: Scoring = "standard",
    rows: Sequence[Row] = (),
) -> str:
    """In a format that `verify` reads. `rows` were played before the tree; `plain` omits them."""
    require_choice("tree_format", tree_format, ("plain", "selby", "json"))
    if tree_format == "plain":
        return "".join(" ".join(guesses) + "\n" for guesses in tree.values())
    if tree_format == "json":
        before = {"rows": list(map(str, rows))} if rows else {}
        return json.dumps(before | nested(tree, scoring), ensure_ascii=False, indent=1) + "\n"
    games = (
        (*rows, *(Row(guess, score(guess, secret, scoring)) for guess in guesses))
        for secret, guesses in tree.items()
    )
    return "".join(_selby_lines(sorted(games)))


def nested(tree: Mapping[str, Sequence[str]], scoring: Scoring, turn: int = 0) -> dict[str, Any]:
    """The `guess`, and a `map` from its marks, as digits, to the same again or to the secret."""
    guess = next(iter(tree.values()))[turn]
    groups: dict[str, dict[str, Sequence[str]]] = defaultdict(dict)
    for secret, guesses in tree.items():
        groups[score(guess, secret, scoring).translate(AS_DIGITS)][secret] = guesses
    branches: dict[str, Any] = {}
    for digits, group in sorted(groups.items()):
        (secret, guesses), *others = group.items()
        is_found = not others and len(guesses) <= turn + 2
        branches[digits] = secret if is_found else nested(group, scoring, turn + 1)
    return {"guess": guess, "map": branches}


def _selby_lines(games: Sequence[Sequence[Row]]) -> Iterator[str]:
    """`salet BBBBB1 courd GGGGG2`, with blanks under what the line above has said already."""
    above: list[str] = []
    for game in games:
        fields = [
            field
            for number, (guess, marks) in enumerate(game, 1)
            for field in (guess, f"{marks}{number}")
        ]
        same = 0
        while same < min(len(fields), len(above)) and fields[same] == above[same]:
            same += 1
        yield " ".join([" " * len(field) for field in fields[:same]] + fields[same:]) + "\n"
        above = fields
