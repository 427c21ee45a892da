"""A QR code on the terminal."""

import io

from rich.text import Text
from segno import QRCode


def qr_lines(code: QRCode) -> list[Text]:
    """Two rows to a line. The blocks are the light parts, so a dark terminal needs no colours."""
    drawing = io.StringIO()
    code.terminal(drawing, compact=True)
    lines = drawing.getvalue().splitlines()
    return [Text(line, "bright_white on black", no_wrap=True) for line in lines]
