"""The options that `play` and `hangman` share: which secret, and whether to go on with a game."""

from wordwit.cli.base import option, together
from wordwit.present.i18n import later

game_options = together(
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
    option(
        "--resume", "latest", is_flag=True, help=later("Go on with the latest unfinished game.")
    ),
)
