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

from wordwit.app.routes import App
from wordwit.app.routes.replies import Reply, Search, Sequel
from wordwit.errors import Notice
from wordwit.games.registry import tile_rules
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.play.saves import Saves
from wordwit.play.setup import WordChoice

LIBRARY = Path(__file__).parents[2]  # all of Python's files are in this one folder
OWN_LISTS = "own-lists.json"
SAVES = Path("/games/games.sqlite3")

Result = dict[str, Any]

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


def answer(method: str, path: str, body: Bytes, lang: str) -> Result:
    return _result(lambda: _app().answer(method, path, body.to_bytes(), lang))


def search(pickled: Bytes) -> Result:
    return _result(lambda: pickle.loads(pickled.to_bytes())())


def finish(sequel: Bytes, lang: str) -> Result:
    return _result(lambda: _app().finish(pickle.loads(sequel.to_bytes()), lang))


def load_solver() -> Result:
    return _result(lambda: importlib.import_module("wordwit.advice.suggest"))


def _result(work: Callable[[], object]) -> Result:
    try:
        outcome = work()
    except Missing as missing:
        return {"missing": missing.args[0]}
    match outcome:
        case Reply(status, content, headers):
            return {"status": status, "content": content, "headers": dict(headers)}
        case Search():
            return {"search": pickle.dumps(outcome)}
        case Sequel():
            return {"sequel": pickle.dumps(outcome)}
    return {}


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
