"""The name of a setting in a message: a flag, a keyword or a label, as its reader knows it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from wordwit.errors import Setting
from wordwit.present.i18n import _, later
from wordwit.present.names import level_name

Spelling = Callable[[Setting], str]

_LABELS = {
    "absent": later("Absent letters"),
    "absurd": later("Absurd"),
    "any_word": later("Any letters"),
    "boards": later("Boards"),
    "challenge": later("Challenge"),
    "column": later("Column"),
    "colours": later("Colours"),
    "commutative": later("A rearranged equation wins"),
    "daily": later("Daily puzzle"),
    "evil": later("Evil"),
    "game": later("Game"),
    "lang": later("Language"),
    "length": later("Length"),
    "level": later("Level"),
    "lies": later("Lies"),
    "misses": later("Wrong letters"),
    "past": later("Past answers"),
    "pattern": later("Placed letters"),
    "present": later("Present letters"),
    "rule": later("Rule"),
    "scoring": later("Repeated letters"),
    "secret": later("Secret"),
    "strategy": later("Strategy"),
    "theme": later("Theme"),
    "tries": later("Tries"),
    "variant": later("Variant"),
}
_TITLES = {"5bukv": "5 букв"}


def as_flag(setting: Setting) -> str:
    name, value = setting.name.replace("_", "-"), setting.value
    if value is None or isinstance(value, bool):
        return f"--no-{name}" if value is False else f"--{name}"
    return f"--{name} {value}"


def as_keyword(setting: Setting) -> str:
    return f"{setting.name}={'' if setting.value is None else repr(setting.value)}"


def as_label(setting: Setting) -> str:
    label, value = _(_LABELS.get(setting.name, setting.name)), setting.value
    if value is not None and value is not True:
        title = _("No") if value is False else _TITLES.get(str(value)) or level_name(str(value))
        label += f": {title}"
    return _("“{label}”").format(label=label)


_spelling: ContextVar[Spelling] = ContextVar("spelling", default=as_keyword)


@contextmanager
def spelling(style: Spelling) -> Iterator[None]:
    token = _spelling.set(style)
    try:
        yield
    finally:
        _spelling.reset(token)


def spelled(setting: Setting) -> str:
    return _spelling.get()(setting)
