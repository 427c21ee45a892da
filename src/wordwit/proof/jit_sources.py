"""What a kernel is compiled from, as a key for the cache."""

import hashlib
import os
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

import numpy as np

_sources: dict[str, bytes] = {}


@cache
def note_sources(module: str) -> None:
    """Call while a module is imported. Later its files might no longer be the code that runs."""
    for each in _used_modules(module):
        if each.__name__ not in _sources:
            _sources[each.__name__] = hashlib.sha256(Path(str(each.__file__)).read_bytes()).digest()


def fingerprint(module: str) -> str:
    """Of a module and all that it imports from its own package, since callees are compiled in.

    Constants are too, wherever they come from, so they count by their present values.
    """
    note_sources(module)
    digest = hashlib.sha256()
    for each in _used_modules(module):
        digest.update(_sources[each.__name__])
        for name, value in sorted(vars(each).items()):
            if name.isupper():
                digest.update(f"{name}={_spelled(value)};".encode())
    return digest.hexdigest()


def _used_modules(first: str) -> list[ModuleType]:
    home = _home_folders(sys.modules[first])
    found, waiting = {}, [sys.modules[first]]
    while waiting:
        module = waiting.pop()
        file = getattr(module, "__file__", None)
        if file and module.__name__ not in found and file.startswith(home):
            found[module.__name__] = module
            for value in vars(module).values():
                # What a package holds depends on the order of imports.
                if isinstance(value, ModuleType) and not hasattr(value, "__path__"):
                    waiting.append(value)
                elif (name := getattr(value, "__module__", None)) in sys.modules:
                    waiting.append(sys.modules[name])
    return [found[name] for name in sorted(found)]


@cache
def _home_folders(module: ModuleType) -> tuple[str, ...]:
    """Where the modules that count lie: in the engine, or beside this one."""
    return tuple(f"{Path(str(file)).parent}{os.sep}" for file in (__file__, module.__file__))


def _spelled(value: object) -> str:
    """A value of a kind that Numba would compile in. Others may hold addresses, so are left out."""
    if isinstance(value, tuple):
        return str([_spelled(each) for each in value])
    if isinstance(value, np.ndarray):
        return f"{value.dtype} {value.shape} {hashlib.sha256(value.tobytes()).hexdigest()}"
    return repr(value) if isinstance(value, int | float | str | np.generic | np.dtype) else ""
