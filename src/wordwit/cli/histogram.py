"""Games by their number of guesses, as bars."""

from collections.abc import Iterator, Mapping

from rich.text import Text

from wordwit.present.charts import MOST_BARS

WIDEST_BAR = 50


def histogram(
    games: Mapping[int, int],
    width: int,
    limit: int = 0,
    column: tuple[str, Mapping[int, str]] | None = None,
) -> Iterator[Text]:
    """A bar for each number of guesses. Those over the limit are red, and marked with `!`.

    A `column` stands to their right: its heading, and its text for each bar.
    """
    if not games:
        return
    most, last = max(games.values()), max(games)
    heading, texts = column or ("", {})
    figures, beside = len(f"{last}!  {most}"), len(heading) + 2 if column else 0
    room = max(1, min(WIDEST_BAR, width - figures - beside - 1))
    if column:
        yield Text(heading.rjust(figures + room + beside))
    for guesses in range(min(1, *games), last + 1):
        count, late = games.get(guesses, 0), 0 < limit < guesses
        if not count and last > MOST_BARS:
            continue
        bar = Text("█" * -(-count * room // max(most, 1)), "red" if late else "green")
        label = f"{guesses:>{len(str(last))}}{'!' if late else ' '} "
        line = Text.assemble(label, bar, f" {count}")
        if guesses in texts:
            line.append(texts[guesses].rjust(figures + room + beside - len(line)))
        yield line
