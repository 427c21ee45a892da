"""The options that `play` and `hangman` share: which secret, and whether to go on with a game."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from wordwit.cli.base import option, together
from wordwit.cli.options import Common, given
from wordwit.play.match import Request
from wordwit.present.i18n import later

_OPTIONS = together(
    option("--secret", metavar="WORD", help=later("Practise on this secret.")),
    option("--seed", type=int, metavar="N", help=later("The same number gives the same game.")),
    option(
        "--daily",
        is_flag=False,
        flag_value="today",
        metavar="[DATE]",
        help=later("Play today's puzzle, or that of a date such as 2026-03-08."),
    ),
    option("--challenge", metavar="CODE", help=later("Play the puzzle of a friend's code.")),
    option("--resume", is_flag=True, help=later("Go on with the latest unfinished game.")),
)


def game_options(function: Callable[..., Any]) -> Callable[..., Any]:
    """Goes below `common_options`. The command gets `request`, and adds its own settings to it."""

    @wraps(function)
    def with_request(
        common: Common,
        secret: str | None,
        seed: int | None,
        daily: str | None,
        challenge: str | None,
        resume: bool,
        **options: Any,
    ) -> Any:
        request = Request(
            common.choice,
            secrets=() if secret is None else (secret,),
            seed=seed,
            daily=daily,
            challenge=challenge,
            # A script counts on an empty board unless it asks otherwise.
            resume="latest" if resume else "never" if common.as_json else "alike",
            given=given(),
        )
        return function(common, request=request, **options)

    return _OPTIONS(with_request)
