"""Which saved game a command line asks to go on with."""

from collections.abc import Iterable
from typing import Any

import click
from click.core import ParameterSource

from wordwit.cli.options import Common
from wordwit.session.saves import Saved


def typed(**options: Any) -> dict[str, Any]:
    """Those of the command's options that the user gave, before the command's name or after."""
    source = click.get_current_context().get_parameter_source
    return {name: options[name] for name in options if source(name) is not ParameterSource.DEFAULT}


def list_paths(common: Common) -> list[str | None]:
    """A game on a user's lists is known by their paths, which outlast the files' contents."""
    paths = (common.words, common.answers, common.guesses)
    return [str(path.resolve()) if path else None for path in paths] if any(paths) else []


def fitting(games: Iterable[Saved], wanted: dict[str, Any]) -> list[Saved]:
    """The games whose settings, or else whose own fields, have these values."""
    return [
        saved
        for saved in games
        if all((vars(saved) | saved.setup).get(name) == wanted[name] for name in wanted)
    ]
