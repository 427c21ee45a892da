"""A finished game as a grid that gives no letter away. `games.pasted` reads it back."""

from wordwit.games.tiles import MARKS
from wordwit.session.game import View


def share_grid(view: View, colour_blind: bool = False, emoji: bool = True, label: str = "") -> str:
    """`label` names the puzzle, as a daily one's date does."""
    dictionary, settings = view.dictionary, view.settings
    nerdle = dictionary.game == "nerdle"
    squares = "⬛🟦🟧" if colour_blind else "⬛🟪🟩" if nerdle else "⬛🟨🟩"
    drawing = str.maketrans(MARKS, squares if emoji else MARKS)

    tally = str(len(view.rows)) if view.state == "won" else "X"
    star = "*" if settings.rule != "any" else ""
    header = [
        "wordwit",
        "nerdle" if nerdle else dictionary.lang,
        label,
        settings.variant or ("expert" if settings.lies else ""),
        f"{tally}/{settings.limit or '-'}{star}",
    ]
    grids = ("\n".join(row.marks.translate(drawing) for row in board) for board in view.boards)
    return "\n\n".join([" ".join(filter(None, header)), *grids])
