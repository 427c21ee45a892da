"""Compiled kernels on disk. Imports Numba only to compile or load them.

Numba's own cache notices no change to a callee in another file, and no damage. So it works in a
private folder, which is kept between runs as one archive: named by all that the code depends on,
replaced only whole, and checked as it is read.
"""

import hashlib
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, TypeVar
from uuid import uuid4
from zipfile import ZipFile

import platformdirs

from wordwit.watch import watch

if TYPE_CHECKING:
    from wordwit.proof.kernels.entries import Kernels

Built = TypeVar("Built")

KEEP_UNUSED = 30 * 24 * 60 * 60


def _sources() -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))}


_first_sources = _sources()
_loading = threading.Lock()


def kernels() -> "Kernels":
    with _loading:
        return _kernels()


@cache
def _kernels() -> "Kernels":
    from wordwit.proof.kernels.entries import Kernels

    # After an upgrade under a running process, its code is of neither release.
    return cached(Kernels, _first_sources) if _sources() == _first_sources else Kernels(False)


def cached(build: Callable[[bool], Built], sources: dict[Path, bytes]) -> Built:
    """`build` compiles these sources, with Numba's `cache` option as it is given."""
    from numba import config

    archive = _folder() / f"{_key(sources)}.zip"
    stored = _read(archive)
    if not stored:
        watch().report("compiling", 0, 1)
    config.reload_config()  # or the compiler might, and so undo the folder that is set below
    usual = config.CACHE_DIR
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as private:
            for name, content in stored.items():
                Path(private, name).parent.mkdir(parents=True, exist_ok=True)
                Path(private, name).write_bytes(content)
            # The key is in every name, so another key's archive holds nothing that Numba reads.
            config.CACHE_DIR = str(Path(private, archive.stem))
            Path(config.CACHE_DIR).mkdir(exist_ok=True)  # Numba would turn to `__pycache__`
            built = build(True)
            paths = filter(Path.is_file, Path(config.CACHE_DIR).rglob("*"))
            files = {path.relative_to(private).as_posix(): path.read_bytes() for path in paths}
    except OSError:  # a full disk must not stop a proof
        built, files = build(False), stored
    finally:
        config.CACHE_DIR = usual
    if files != stored:
        _write(archive, files)
    if not stored:
        watch().report("compiling", 1, 1)
    return built


def _folder() -> Path:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        return Path(chosen) / "wordwit"
    return platformdirs.user_cache_path("wordwit", appauthor=False) / "kernels"


def _key(sources: dict[Path, bytes]) -> str:
    import llvmlite.binding
    import numba
    import numpy

    versions = sys.version, numba.__version__, llvmlite.__version__, numpy.__version__
    processor = llvmlite.binding.get_host_cpu_name()
    settings = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    return hashlib.sha256(repr((sources, versions, processor, settings)).encode()).hexdigest()[:32]


def _read(archive: Path) -> dict[str, bytes]:
    try:
        with ZipFile(archive) as zipped:
            files = {name: zipped.read(name) for name in zipped.namelist()}
    except Exception:  # damage can raise almost anything
        return {}
    with suppress(OSError):
        archive.touch()
    return files


def _write(archive: Path, files: dict[str, bytes]) -> None:
    draft = archive.with_suffix(f".{uuid4().hex}")
    with suppress(OSError):
        archive.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with ZipFile(draft, "w") as zipped:
                for name, content in files.items():
                    zipped.writestr(name, content)
            draft.replace(archive)
        finally:
            draft.unlink(missing_ok=True)
        # Other releases leave their archives behind, and killed processes their drafts.
        for path in archive.parent.iterdir():
            if time.time() - path.stat().st_mtime > KEEP_UNUSED:
                path.unlink()
