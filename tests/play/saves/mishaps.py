"""Does one job again and again on copies of a folder, with a mishap at a later step each time.

`python mishaps.py FOLDER JOB MISHAP` leaves the copies beside the folder, as `try-N`. A step is a
change to a file or an SQL statement that writes. A commit is one statement but many writes, so
for the mishaps that end in "page" it is a page: no file may be written beyond it.
"""

import os
import resource
import shutil
import signal
import sqlite3
import sys
import traceback
from contextlib import suppress
from itertools import count
from pathlib import Path

from wordwit.errors import BadInput
from wordwit.play import transfer
from wordwit.play.saves import Saves

FILE_EVENTS = ("sqlite3.connect", "open", "os.rename", "os.remove", "os.chmod")
WRITES = ("ALTER", "BEGIN", "COMMIT", "CREATE", "DROP", "INSERT")
UNHARMED = 7  # the status of a try whose job ended before its mishap was due
GAMES = transfer.imported(Path(__file__).with_name("version-1.json").read_bytes())
JOBS = {
    "read": lambda saves: saves.finished(),
    "import": lambda saves: saves.add_finished(GAMES),
    "export": lambda saves: transfer.export_file(GAMES, saves.path.with_name("export.json")),
}


def limit_files(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def at_step(due, mishap):
    """Returns a test of whether the step was reached."""
    steps, connect = count(1), sqlite3.connect

    def step(in_python):
        if next(steps) != due:
            return
        if mishap == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        limit_files(0)
        if in_python:
            raise KeyboardInterrupt if mishap == "ctrl-c" else OSError(28, "No space left")

    def traced(name, *arguments, **options):
        connection = connect(name, *arguments, **options)
        if name != ":memory:" and mishap != "ctrl-c":
            connection.set_trace_callback(lambda sql: sql.split()[0] in WRITES and step(False))
        return connection

    def audit(event, arguments):
        if event in FILE_EVENTS and "try-" in str(arguments[0]):
            step(True)

    sqlite3.connect = traced
    sys.addaudithook(audit)
    return lambda: next(steps) > due


def at_page(due, mishap):
    exceeded = []
    handler = signal.SIG_DFL if mishap == "kill-page" else lambda *_: exceeded.append(True)
    signal.signal(signal.SIGXFSZ, handler)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    limit_files(4096 * due - 3000)
    return lambda: exceeded


def attempt(folder, job, mishap, due):
    happened = (at_page if mishap.endswith("page") else at_step)(due, mishap)
    with suppress(BadInput, KeyboardInterrupt):
        JOBS[job](Saves(lambda notice: None, folder / "games.sqlite3"))
    return 0 if happened() else UNHARMED


def main(original, job, mishap):
    for due in count(1):
        folder = shutil.copytree(original, original.with_name(f"try-{due}"))
        if not os.fork():
            try:
                os._exit(attempt(folder, job, mishap, due))
            except BaseException:
                limit_files(resource.RLIM_INFINITY)
                traceback.print_exc()
                os._exit(1)
        status = os.waitstatus_to_exitcode(os.wait()[1])
        if status > 0:
            sys.exit(0 if status == UNHARMED else status)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
