"""Boards and keyboards for the terminal. Brackets tell the marks apart where colour cannot."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from rich.text import Text

from wordwit.games.tiles.clues import known_letters
from wordwit.games.tiles.rows import Colours
from wordwit.games.tiles.scoring import GREEN, GREY, YELLOW, Row, Scoring
from wordwit.present.keyboards import keyboards_for
from wordwit.present.names import mark_meanings
from wordwit.words.alphabets import shout

# Both colours of a tile are set, so that it reads the same on a dark and on a white terminal.
USUAL = {
    GREEN: "bold #ffffff on #008700",
    YELLOW: "bold #000000 on #ffd700",
    GREY: "#ffffff on #626262",
}
COLOUR_BLIND = USUAL | {GREEN: "bold #000000 on #ff8700", YELLOW: "bold #000000 on #87d7ff"}
FIVE_LETTERS = USUAL | {GREEN: USUAL[YELLOW], YELLOW: "bold #000000 on #eeeeee"}
FRAMES = {GREEN: "[{}]", YELLOW: "({})", GREY: " {} "}
TILE_WIDTH = 3
BOARD_GAP = "   "
# A keyboard of more letters than this, as Chinese has, shows only those that were tried.
LARGEST_KEYBOARD = 72


@dataclass(frozen=True)
class Tiles:
    width: int  # of the window
    colour_blind: bool = False
    colours: Colours = "standard"

    @property
    def styles(self) -> dict[str, str]:
        usual = COLOUR_BLIND if self.colour_blind else USUAL
        return usual if self.colours == "standard" else FIVE_LETTERS

    def tile(self, letter: str, mark: str) -> Text:
        return Text(FRAMES[mark].format(shout(letter)), self.styles[mark])

    def row(self, row: Row) -> Text:
        return self._spaced([self.tile(letter, mark) for letter, mark in zip(*row, strict=True)])

    def legend(self, scoring: Scoring) -> Text:
        meanings = mark_meanings(scoring)
        keys = (self.tile("a", mark) + Text(f" {text}") for mark, text in meanings.items())
        return Text("  ").join(keys)

    def boards(self, boards: Sequence[Sequence[Row]]) -> Iterator[Text]:
        """As many boards side by side as the window has room for."""
        drawn = [[self.row(row) for row in board] for board in boards]
        span = max((row.cell_len for board in drawn for row in board), default=0)
        abreast = max(1, (self.width + len(BOARD_GAP)) // (span + len(BOARD_GAP)))
        for first in range(0, len(drawn), abreast):
            if first:
                yield Text()
            for rows in zip_longest(*drawn[first : first + abreast], fillvalue=Text(" " * span)):
                yield Text(BOARD_GAP).join(rows)

    def keyboard(self, alphabet: str, rows: Iterable[Row]) -> Iterator[Text]:
        """Letters known to be absent are blanked out."""
        known = known_letters(list(rows))
        letters = alphabet if len(alphabet) <= LARGEST_KEYBOARD else "".join(sorted(known))
        usual, *_others = keyboards_for(letters).values()
        for indent, keys in enumerate(usual):
            yield Text(" " * min(indent, 2)) + Text().join(
                self._key(key, known.get(key)) for key in keys
            )

    def _key(self, letter: str, mark: str | None) -> Text:
        if mark is None:
            return Text(f" {shout(letter)} ")
        return Text(" . ", "dim") if mark == GREY else self.tile(letter, mark)

    def _spaced(self, tiles: list[Text]) -> Text:
        roomy = len(tiles) * (TILE_WIDTH + 1) <= self.width
        return Text(" " if roomy else "").join(tiles)
