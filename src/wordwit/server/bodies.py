"""Reading a request into a dataclass, whose annotations say what is allowed."""

import json
import re
from collections.abc import Mapping
from dataclasses import MISSING, fields
from types import UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from starlette.requests import Request

from wordwit.errors import BadInput
from wordwit.words.reading import ListText

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Body = TypeVar("Body", bound="DataclassInstance")

MAX_BYTES = 64_000
LONGEST_LIST = 100
LARGEST_NUMBER = 999

# A field for a whole word list, such as the past answers. Its body may be larger.
Words = Annotated[list[str], "a word list"]
Weights = Annotated[dict[str, float], "a number for each word"]
MOST_WORDS = 20_000
MAX_BYTES_WITH_WORDS = 400_000

# JSON can spell half of a surrogate pair, which nothing can print.
_HALF_PAIR = re.compile("[\ud800-\udfff]")


async def read_bytes(request: Request, limit: int = MAX_BYTES) -> bytes:
    too_large = BadInput("too-large:request", limit=limit // 1000)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    content = bytearray()
    async for chunk in request.stream():
        content += chunk
        if len(content) > limit:
            raise too_large
    # Another site's form cannot send this type without the browser asking us first.
    declared = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if content and declared != "application/json":
        raise BadInput("bad-request:type")
    return bytes(content)


async def read_body(request: Request, shape: type[Body]) -> Body:
    has_words = any(field.type in (Words, Words | None) for field in fields(shape))
    content = await read_bytes(request, MAX_BYTES_WITH_WORDS if has_words else MAX_BYTES)
    try:
        given = json.loads(content or b"{}")
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict):
        raise BadInput("bad-request:json")
    return filled(shape, given)


def filled(shape: type[Body], given: Mapping[str, Any]) -> Body:
    known = {field.name: field for field in fields(shape)}
    for name, value in given.items():
        if name not in known:
            raise BadInput("bad-request:unknown", field=name)
        if not _fits(value, known[name].type):
            raise BadInput("bad-request", field=name)
    for name, field in known.items():
        if name not in given and field.default is field.default_factory is MISSING:
            raise BadInput("bad-request", field=name)
    return shape(**given)


def _fits(value: Any, annotation: Any) -> bool:
    if annotation == Words:
        short = isinstance(value, list) and len(value) <= MOST_WORDS
        return short and {*map(type, value)} <= {str} and _fits("".join(value), str)
    if annotation == Weights:
        numbers = isinstance(value, dict) and {*map(type, value.values())} <= {int, float}
        return numbers and _fits(list(value), Words)
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is Annotated:  # with a test of its value
        return isinstance(value, str) and bool(parts[1](value))
    if origin is Literal:
        return any(type(value) is type(part) and value == part for part in parts)
    if origin is list:
        short = isinstance(value, list) and len(value) <= LONGEST_LIST
        return short and all(_fits(item, parts[0]) for item in value)
    if type(value) is not annotation:
        return False
    if isinstance(value, str):
        return not _HALF_PAIR.search(value)
    return not isinstance(value, int) or 0 <= value <= LARGEST_NUMBER


def as_text(lines: Words | None) -> ListText | None:
    """A word list is read as its file would be, whatever else stands on its lines."""
    return ListText("\n".join(lines)) if lines else None
