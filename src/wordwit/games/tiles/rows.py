"""Reading colours and rows as people type or paste them."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from wordwit.errors import BadInput, Setting
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.scoring import GREEN, GREY, YELLOW, Row
from wordwit.words.alphabets import normalize

Colours = Literal["standard", "5bukv"]

SQUARES = {
    "green": "🟩🟧🟢💚",  # orange is high contrast's green, and blue its yellow
    "yellow": "🟨🟡💛",
    "elsewhere": "🟦🟪🔵🟣",
    "white": "⬜◻◽▫⚪🤍",
    "grey": "⬛◼◾▪⚫🖤",
}
# Whole names come first, so that "grey" is not read as g, r, e, y.
_SPELLINGS = {
    "green": ("green|orange|зелен(?:ый|ая|ое|о|а)?", "gз2"),
    "yellow": ("yellow|желт(?:ый|ая|ое)?|жълт[оа]?", "yж"),
    "elsewhere": ("purple|blue|фиолетовый|лилав[оа]?", "p1"),
    "white": ("white|бел(?:ый|ая|ое)|бял[оа]?", "wб"),
    "grey": (r"gr[ea]y|black|сер(?:ый|ая|ое)|черный|сив[оа]?|черно", r"bcсч0xх._\-–—"),
}
_COLOUR = re.compile(
    "|".join(
        [f"(?P<{colour}_name>{names})" for colour, (names, _) in _SPELLINGS.items()]
        + [f"(?P<{colour}>[{keys}{SQUARES[colour]}])" for colour, (_, keys) in _SPELLINGS.items()]
        + [r"[\s,;]+"]
    )
)
_STANDARD = {"green": GREEN, "yellow": YELLOW, "elsewhere": YELLOW, "white": GREY, "grey": GREY}
_MEANINGS = {"standard": _STANDARD, "5bukv": _STANDARD | {"yellow": GREEN, "white": YELLOW}}

_CHAT_SQUARE = re.compile(r":(?:large_)?([a-z]+)_(?:large_|medium_|small_)*(?:square|circle):")
_CHAT_COLOURS = dict(
    zip(
        ["green", "orange", "yellow", "blue", "purple", "white", "black"],
        "🟩🟧🟨🟦🟪⬜⬛",
        strict=True,
    )
)


def with_squares(text: str) -> str:
    """Turn a chat program's `:large_green_square:` and its kin back into squares."""
    return _CHAT_SQUARE.sub(lambda found: _CHAT_COLOURS.get(found[1], found[0]), text)


def read_marks(text: str, colours: Colours = "standard") -> str:
    """Marks, however many, as G, Y and B."""
    if strangers := non_colours(text):
        key = "bad-marks" if colours == "standard" else "bad-marks:5bukv"
        raise BadInput(key, text=text, char=strangers[0])
    return "".join(_MEANINGS[colours][name] for name in _colour_names(text))


def non_colours(text: str) -> str:
    return _COLOUR.sub("", _plain(text))


def types_white(text: str) -> bool:
    """Whether white is spelled out. Its square is no sign: a light theme's grey is shared so."""
    return "white" in _colour_names(re.sub(f"[{SQUARES['white']}]", "", _plain(text)))


def _plain(text: str) -> str:
    return with_squares(normalize(text)).replace("…", "...")


def _colour_names(text: str) -> list[str]:
    names = (found.lastgroup for found in _COLOUR.finditer(_plain(text)))
    return [name.removesuffix("_name") for name in names if name]


def read_reply(
    text: str, length: int, solved: Sequence[bool] = (False,), colours: Colours = "standard"
) -> str:
    """The marks of every board, joined by `/`. Those of solved boards may be left out."""
    replies = [read_marks(part, colours) for part in text.split("/")]
    if len(replies) == solved.count(False):
        given = iter(replies)
        replies = ["" if done else next(given) for done in solved]
    if len(replies) != len(solved):
        raise BadInput("bad-marks:boards", text=text, boards=len(solved), found=len(replies))
    for marks, done in zip(replies, solved, strict=True):
        if len(marks) != length and not done:
            raise BadInput("bad-marks:count", text=text, length=length, found=len(marks))
    names = set(_colour_names(text))
    if colours == "standard" and {"white", "grey"} <= names and "green" not in names:
        raise BadInput("bad-marks:white", text=text, option=Setting("colours", "5bukv"))
    return "/".join(
        GREEN * length if done else marks for marks, done in zip(replies, solved, strict=True)
    )


def split_row(text: str) -> tuple[str, str]:
    """The guess and the colours of `guess:colours`, or of the two with a space between."""
    text = with_squares(text.strip())
    guess, _, marks = text.partition(":" if ":" in text else " ")
    if not marks.strip():
        raise BadInput("bad-row", text=text)
    return guess, marks


def read_row(
    text: str,
    dictionary: Dictionary,
    solved: Sequence[bool] = (False,),
    colours: Colours = "standard",
) -> Row:
    guess, marks = split_row(text)
    return Row(checked(guess, dictionary), read_reply(marks, dictionary.length, solved, colours))


def read_rows(
    texts: Iterable[str], dictionary: Dictionary, boards: int = 1, colours: Colours = "standard"
) -> list[Row]:
    rows: list[Row] = []
    for text in texts:
        solved = solved_boards(rows, boards)
        if all(solved):
            raise BadInput("bad-row:after-win", text=text)
        rows.append(read_row(text, dictionary, solved, colours))
    return rows


def on_boards(rows: Sequence[Row], boards: int) -> list[list[Row]]:
    """Each board's own rows, up to the one that solved it."""
    apart: list[list[Row]] = [[] for _ in range(boards)]
    for row in rows:
        for board, marks in zip(apart, row.marks.split("/"), strict=True):
            if not (board and board[-1].won):
                board.append(row._replace(marks=marks))
    return apart


def solved_boards(rows: Sequence[Row], boards: int) -> list[bool]:
    return [any(row.won for row in board) for board in on_boards(rows, boards)]
