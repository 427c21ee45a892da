"""Games by their number of guesses, as bars."""

from collections.abc import Iterator, Mapping

from rich.text import Text

from wordwit.present.charts import MOST_BARS

WIDEST_BAR = 50


def histogram(games: Mapping[int, int], width: int, limit: int = 0) -> Iterator[Text]:
    """A bar for each number of guesses. Those over the limit are red, and marked with `!`."""
    if not games:
        return
    most, last = max(games.values()), max(games)
    room = min(WIDEST_BAR, width - len(f"{last}!  {most}") - 1)
    for guesses in range(min(1, *games), last + 1):
        count, late = games.get(guesses, 0), 0 < limit < guesses
        if not count and last > MOST_BARS:
            continue
        bar = Text("█" * -(-count * room // max(most, 1)), "red" if late else "green")
        yield Text.assemble(f"{guesses:>{len(str(last))}}{'!' if late else ' '} ", bar, f" {count}")
