"""The real server, with games of its own, for the tools that look at its page."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any

# A challenge, a guess that leaves one word, and that word.
CHALLENGE, GUESSES = "BBB7-Y38M-X6PW", ("crump", "crumb")


@contextmanager
def running(*command: str, **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def served() -> Iterator[str]:
    """Yields the page's address."""
    command = (sys.executable, "-m", "wordwit", "serve", "--port", "0", "--no-browser", "--json")
    with (
        TemporaryDirectory() as home,
        running(
            *command, stdout=subprocess.PIPE, env=os.environ | {"WORDWIT_HOME": home}
        ) as server,
    ):
        assert server.stdout
        yield json.loads(server.stdout.readline())["url"]


@contextmanager
def hosted() -> Iterator[tuple[str, Callable[[], None]]]:
    """A static site on the plainest of hosts. Yields its address, and a way to stop the host."""
    with TemporaryDirectory() as folder:
        subprocess.run((sys.executable, "-m", "wordwit", "site", folder, "--json"), check=True)
        command = (sys.executable, "-um", "http.server", "0", "--bind", "127.0.0.1", "-d", folder)
        with running(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as host:
            assert host.stdout
            yield re.findall(r"http://[^)]+", host.stdout.readline())[0], host.terminate
