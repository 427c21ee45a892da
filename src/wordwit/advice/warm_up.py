"""Compiling the kernels in other processes, while a person reads and types.

Numba compiles on one core and holds the interpreter meanwhile, so a thread would not do. These
processes only fill the kernel cache: advice is the same with them or without.
"""

import atexit
import gc
import hashlib
import os
import pickle
import platform
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from threading import Lock, Thread

from wordwit import proof as engine
from wordwit.games.mode import Mode
from wordwit.proof import jit_cache
from wordwit.proof.threads import cores

# The parts of `rehearsal`. The search is one kernel, which takes longer than all the others.
SEARCH, OTHERS = "search", "others"

_one_at_a_time = Lock()
_running: set[subprocess.Popen[bytes]] = set()


def alongside(length: int, mode: Mode) -> None:
    """This process has begun to compile. Let another core take the kernels that it needs last."""
    if _allowed() and cores() > 1 and not _one_at_a_time.locked():
        Thread(target=_rehearse, args=([[OTHERS]], length, mode), daemon=True).start()


def compile_all(length: int, mode: Mode) -> None:
    """Compile what advice on such a game needs, and wait. Starts nothing if that was done."""
    if not _allowed():
        return
    with _one_at_a_time, suppress(OSError):
        done = jit_cache.Entry("warm-up", repr((length, mode, _installation())))
        shares = [[SEARCH], [OTHERS]] if cores() > 1 else [[OTHERS, SEARCH]]
        if not done.read() and _rehearse(shares, length, mode):
            done.write(b"done")


def _allowed() -> bool:
    return bool(sys.executable) and not os.environ.get("WORDWIT_NO_BACKGROUND")


def _installation() -> tuple[object, ...]:
    """Tells, without loading Numba, when to look again. A mistake here costs only time."""
    sources = sorted(Path(engine.__file__).parent.rglob("*.py"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    specs = (find_spec(name) for name in ("numba", "llvmlite", "numpy"))
    installed = [Path(spec.origin).stat().st_mtime for spec in specs if spec and spec.origin]
    # Someone who plays but seldom asks for a hint would otherwise have the kernels expire.
    period = time.time() // (jit_cache.KEEP_UNUSED / 2)
    return digest, installed, platform.node(), period


def _rehearse(shares: Sequence[Sequence[str]], length: int, mode: Mode) -> bool:
    """Run a process for each share of the parts. Did they all succeed?"""
    if not jit_cache.writable_folder():
        return False
    try:
        processes = [_start(parts, length, mode) for parts in shares]
    except OSError:
        return False
    statuses = [process.wait() for process in processes]
    for process in processes:
        _end(process)
    return not any(statuses)


def _start(parts: Sequence[str], length: int, mode: Mode) -> subprocess.Popen[bytes]:
    # -P and the path: it must import what this process does, and nothing from the current folder.
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, *parts],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"},
    )
    _running.add(process)
    assert process.stdin
    process.stdin.write(pickle.dumps((length, mode)))
    return process


def _end(process: subprocess.Popen[bytes]) -> None:
    with process:
        process.kill()
    _running.discard(process)


@atexit.register
def _end_all() -> None:
    for process in list(_running):
        _end(process)


def _main(parts: Sequence[str]) -> None:
    """Runs until its input ends, which it does however the parent goes, even by `kill -9`."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # On Windows, a library cannot load while a thread waits on standard input itself.
    parent = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    length, mode = pickle.load(parent)

    def follow_parent() -> None:
        parent.read()
        os._exit(1)

    Thread(target=follow_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)
    gc.set_threshold(100_000)  # the compiler's objects mostly live to the end

    from wordwit.advice import rehearsal

    for part in parts:
        {SEARCH: rehearsal.search, OTHERS: rehearsal.others}[part](length, mode)
    os._exit(0)


if __name__ == "__main__":
    _main(sys.argv[1:])
