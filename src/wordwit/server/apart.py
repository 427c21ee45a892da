"""A second process for the solver, at a low priority.

On a thread, a search would compete with every move for the interpreter, and a crash or a lack of
memory would end everyone's games. Calls and their outcomes go through pipes, as pickles.
"""

import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO, Any, NoReturn, TypeVar

import psutil

from wordwit.errors import BadInput
from wordwit.watch import Stopped, Watch, watch, watching

Result = TypeVar("Result")

POLL_SECONDS = 0.05
NICENESS = 10


class Pipe:
    """Two-way, and safe for many threads to send on."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing, self._lock = incoming, outgoing, Lock()

    def send(self, *message: object) -> None:
        """That the other end has gone is for `receive` to tell."""
        content = pickle.dumps(message)
        with self._lock, suppress(OSError, ValueError):
            self._outgoing.write(content)
            self._outgoing.flush()

    def receive(self) -> Any:
        try:
            return pickle.load(self._incoming)
        except (EOFError, pickle.UnpicklingError):
            return None


class Apart:
    """The process starts when it is first needed, and again if it dies. It ends with ours.

    There `prepare` is called once, and its result is the first argument of every call.
    """

    def __init__(self, prepare: Callable[[], object]) -> None:
        self._prepare = prepare
        self._pipe: Pipe | None = None
        self._process: psutil.Process | None = None
        self._calls: dict[int, SimpleQueue[tuple[str, Any]]] = {}
        self._numbers, self._lock = count(), Lock()

    def call(self, function: Callable[..., Result], *arguments: object) -> Result:
        """As if it ran here: the watch can stop it, and a compile is announced."""
        with self._lock:
            pipe = self._pipe = self._pipe or self._start()
            number = next(self._numbers)
            news = self._calls[number] = SimpleQueue()
        try:
            pipe.send(number, function, arguments)
            result: Result = _outcome(news, stop=lambda: pipe.send(number, None, ()))
            return result
        finally:
            with self._lock:
                del self._calls[number]

    def cpu_seconds(self) -> float:
        """The work done since the process last started."""
        with suppress(psutil.Error):
            return sum(self._process.cpu_times()[:2]) if self._process else 0
        return 0

    def _start(self) -> Pipe:
        # In a group of its own it gets no Ctrl-C, which is ours to handle.
        group: dict[str, Any]
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
            group = {"creationflags": flags}
        else:
            group = {"process_group": 0}
        command = [sys.executable, "-P", "-m", __name__]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **group)
        assert process.stdin
        assert process.stdout
        self._process = psutil.Process(process.pid)
        pipe = Pipe(process.stdout, process.stdin)
        pipe.send(self._prepare)
        Thread(target=self._listen, args=(process, pipe), daemon=True).start()
        return pipe

    def _listen(self, process: subprocess.Popen[bytes], pipe: Pipe) -> None:
        with suppress(OSError), process:
            while message := pipe.receive():
                number, kind, value = message
                if news := self._calls.get(number):
                    news.put((kind, value))
        with self._lock:
            self._pipe = None
            for news in self._calls.values():
                news.put(("died", None))


def _outcome(news: SimpleQueue[tuple[str, Any]], stop: Callable[[], None]) -> Any:
    while True:
        try:
            kind, value = news.get(timeout=POLL_SECONDS)
        except Empty:
            if watch().stop.is_set():
                stop()
            continue
        if kind == "done":
            return value
        raise {"stopped": Stopped(), "died": BadInput("busy")}.get(kind) or RuntimeError(value)


def _serve(pipe: Pipe) -> NoReturn:
    (prepare,) = pipe.receive()
    prepared = prepare()
    watches: dict[int, Watch] = {}

    def run(number: int, function: Callable[..., object], arguments: tuple[object, ...]) -> None:
        try:
            with watching(watches[number]):
                pipe.send(number, "done", function(prepared, *arguments))
        except Stopped:
            pipe.send(number, "stopped", None)
        except Exception:
            pipe.send(number, "failed", traceback.format_exc())
        finally:
            del watches[number]

    while message := pipe.receive():
        number, function, _ = message
        if function:
            watches[number] = Watch()
            Thread(target=run, args=message, daemon=True).start()
        elif watcher := watches.get(number):
            watcher.stop.set()
    os._exit(0)  # a compile cannot be stopped, and nobody is left to wait for it


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(NICENESS)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that a stray print cannot spoil a pickle
    _serve(Pipe(sys.stdin.buffer, replies))
