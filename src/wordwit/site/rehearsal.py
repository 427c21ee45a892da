"""Run once in Pyodide, under Node, to learn which modules a game and the solver need.

Only Pyodide can make its own bytecode, which spares each visitor seconds of compiling.
"""

import importlib.util
import json
import marshal
import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordwit import advice
from wordwit.app.routes import App
from wordwit.games.registry import GAMES
from wordwit.play.saves import Saves
from wordwit.site.worker import LIBRARY

# A header that says: this bytecode need not be checked against a source.
_UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def rehearse(folder: str) -> None:
    """Writes the bytecode into `folder`, under `core` and `solver`."""
    app = App(Saves(print, Path("/tmp/games.sqlite3")))
    seen: set[str] = set()

    def call(method: str, path: str, **body: object) -> Any:
        reply = app.call(method, f"/api/{path}", json.dumps(body).encode())
        if reply.status != 200:
            raise RuntimeError(reply.content.decode())
        return reply.json()

    def keep(part: str) -> None:
        for name, content in _imported(seen):
            path = Path(folder, part, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)

    for name in GAMES:
        game = call("POST", "games", game=name, daily="2025-01-01")
        call("POST", f"games/{game['id']}/guesses", guess=min(game["keys"]))
        call("POST", f"games/{game['id']}/give-up")
    call("GET", "unfinished")
    call("GET", "stats")
    keep("core")
    call("POST", "suggest", rows=["crane:GGBBB"])
    for module in pkgutil.walk_packages(advice.__path__, f"{advice.__name__}."):
        importlib.import_module(module.name)

    keep("solver")


def _imported(seen: set[str]) -> Iterator[tuple[str, bytes]]:
    """The files of the modules that are not yet `seen`."""
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec is None or not spec.has_location or spec.origin in seen:
            continue
        seen.add(spec.origin)
        root = getattr(spec.loader, "archive", LIBRARY)
        name, content = spec.origin.removeprefix(f"{root}/"), spec.loader.get_data(spec.origin)
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True)
            name, content = f"{name}c", _UNCHECKED + marshal.dumps(code)
        yield name, content
