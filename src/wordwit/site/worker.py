"""What runs in the browser. page/js/site/python.js calls these functions."""

import importlib
import json
import pickle
import random
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from wordwit.app.routes import App, Reply, Search
from wordwit.errors import Notice
from wordwit.games.registry import tile_rules
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.play.saves import Saves
from wordwit.play.setup import WordChoice

LIBRARY = Path(__file__).parents[2]  # all of Python's files are in this one folder
OWN_LISTS = "own-lists.json"
SAVES = Path("/games/games.sqlite3")

# The files that are empty so far, each with the part of the site that holds it.
_absent: dict[str, str] = {}


class Missing(BaseException):
    """A part must be fetched first. Python cannot wait for that, so the request is made again."""


class Bytes(Protocol):
    """As they come from JavaScript."""

    def to_bytes(self) -> bytes: ...


def start(absent: str) -> None:
    _absent.update({f"{LIBRARY}/{name}": part for name, part in json.loads(absent).items()})
    sys.addaudithook(_stop_at_absent_files)
    # This may be a copy of an earlier Python's memory.
    importlib.invalidate_caches()
    random.seed()


def arrived(part: str) -> None:
    for path in [path for path, holder in _absent.items() if holder == part]:
        del _absent[path]


def load_solver() -> None:
    importlib.import_module("numpy")


def answer(method: str, path: str, body: Bytes, lang: str) -> dict[str, Any]:
    return _outcome(lambda: _app().answer(method, path, body.to_bytes(), lang))


def search(pickled: Bytes) -> dict[str, Any]:
    return _outcome(lambda: pickle.loads(pickled.to_bytes())())


def _outcome(work: Callable[[], Reply | Search]) -> dict[str, Any]:
    try:
        outcome = work()
    except Missing as missing:
        return {"missing": missing.args[0]}
    if isinstance(outcome, Search):
        return {"search": pickle.dumps(outcome)}
    return {"status": outcome.status, "content": outcome.content, "headers": dict(outcome.headers)}


def _stop_at_absent_files(event: str, details: tuple[Any, ...]) -> None:
    if event == "open" and (part := _absent.get(str(details[0]))):
        raise Missing(part)


@cache
def _app() -> App:
    own = WordChoice()
    if lists := json.loads((LIBRARY / OWN_LISTS).read_bytes()):
        rules = tile_rules(lists.pop("game"))
        own = WordChoice.of(Dictionary.of(**lists, rules=rules))
    notices: list[Notice] = []
    return App(Saves(notices.append, SAVES), own, notices=notices)
