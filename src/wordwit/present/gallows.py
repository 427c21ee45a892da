"""The gallows, in plain ASCII so that every terminal can draw it."""

# One for each try, in the order in which they are drawn: its row, its column and its stroke.
PARTS = {
    "head": (2, 6, "O"),
    "body": (3, 6, "|"),
    "left-arm": (3, 5, "/"),
    "right-arm": (3, 7, "\\"),
    "left-leg": (4, 5, "/"),
    "right-leg": (4, 7, "\\"),
}
_FRAME = (
    "  +---+ ",
    "  |   | ",
    "  |     ",
    "  |     ",
    "  |     ",
    "=====   ",
)


def parts(misses: int) -> list[str]:
    return list(PARTS)[:misses]


def gallows(misses: int) -> str:
    canvas = [list(row) for row in _FRAME]
    for row, column, stroke in map(PARTS.__getitem__, parts(misses)):
        canvas[row][column] = stroke
    return "\n".join("".join(row).rstrip() for row in canvas)
