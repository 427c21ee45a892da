"""What the common options set up in the page."""

from typing import Any

from wordwit.cli.options import require_tiles
from wordwit.cli.terminal import Terminal
from wordwit.games.registry import is_tile_game
from wordwit.play.setup import Setup, WordChoice

_OFFERED = ("game", "lang", "length", "scoring", "tries")


def page_setup(terminal: Terminal, request: Setup) -> tuple[WordChoice, dict[str, Any]]:
    """The `own` lists of an `App`, which are read now, and the options `chosen` to start with."""
    options = {name: getattr(request, name) for name in _OFFERED}
    options |= {"ui_lang": terminal.ui_lang, "colour_blind": terminal.colour_blind}
    chosen = {name: value for name, value in options.items() if name in request.given}
    if not (request.origin or (request.length is not None and is_tile_game(request.game))):
        return WordChoice(), chosen
    require_tiles(request)
    words = request.dictionary()
    chosen |= {"game": words.game, "length": words.length}
    if words.bundled:
        return WordChoice(), chosen
    return request.word_choice.on(words), chosen | {"lang": words.lang}
