"""Reading JSON into a request, whose annotations say what is allowed."""

import json
import re
from base64 import b64decode
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, cast
from urllib.parse import parse_qsl

import dacite

from wordwit.errors import BadInput
from wordwit.play.setup import with_preset
from wordwit.words.reading import ListText

Request = TypeVar("Request")

MOST_BYTES = 64_000
MOST_ITEMS = 100
LARGEST_NUMBER = 999
# These fields hold a whole word list, so a body that may have them may be larger.
WORD_LISTS = ("past", "weights")
MOST_WORDS = 20_000
MOST_BYTES_WITH_WORDS = 400_000
# In a review, `guesses` are those that were played. No request can name a list of guesses.
_RENAMED = {"guesses": "played"}

# JSON can spell half of a surrogate pair, which nothing can print.
_HALF_PAIR = re.compile("[\ud800-\udfff]")
_WRONG = b""  # of a type that no field has
_CONFIG = dacite.Config(
    type_hooks={
        int: lambda value: value if type(value) is int and 0 <= value <= LARGEST_NUMBER else _WRONG,
        tuple[str, ...]: lambda value: tuple(value) if isinstance(value, list) else _WRONG,
    }
)


def most_bytes(shape: type | None) -> int:
    has_words = shape is not None and not _names(shape).isdisjoint(WORD_LISTS)
    return MOST_BYTES_WITH_WORDS if has_words else MOST_BYTES


def from_body(shape: type[Request], body: bytes) -> Request:
    try:
        given = json.loads(body or b"{}")
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise BadInput("bad-request:json")
    return _filled(shape, given)


def from_query(shape: type[Request], query: str) -> Request:
    pairs = ((name, text) for name, text in parse_qsl(query, True) if name != "ui_lang")
    given = {
        name: int(text) if text.isdecimal() and len(text) < 9 else text for name, text in pairs
    }
    return _filled(shape, given)


def sent_file(base64: str) -> bytes:
    try:
        return b64decode(base64, validate=True)
    except ValueError:
        raise BadInput("bad-request", field="file") from None


def _filled(shape: type[Request], given: Mapping[str, Any]) -> Request:
    names, given = _names(cast(type, shape)), with_preset(shape, given)
    for name in given:
        if _RENAMED.get(name, name) not in names:
            raise BadInput("bad-request:unknown", field=name)
    values = {_RENAMED.get(name, name): _value(name, value) for name, value in given.items()}
    try:
        return dacite.from_dict(shape, values, _CONFIG)
    except dacite.DaciteFieldError as error:
        sent = next((name for name in given if _RENAMED.get(name) == error.field_path), None)
        raise BadInput("bad-request", field=sent or error.field_path) from None


@cache
def _names(shape: Any) -> frozenset[str]:
    return frozenset(each.name for each in fields(shape) if not each.metadata.get("local"))


def _value(name: str, value: Any) -> Any:
    """Within the limits, and as requests hold it. Nothing nests, so no other type can be built."""
    if not isinstance(value, list | dict | str):
        return value
    texts = [value] if isinstance(value, str) else value
    most = MOST_WORDS if name in WORD_LISTS else MOST_ITEMS
    if len(texts) > most or {*map(type, texts)} - {str} or _HALF_PAIR.search("".join(texts)):
        return _WRONG
    if isinstance(value, dict):
        return value if {*map(type, value.values())} <= {int, float} else _WRONG
    if isinstance(value, list) and name == "past":  # read as its file would be
        return ListText("\n".join(value)) if value else None
    return value
