"""Measuring a whole process, with its children, from outside."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from tempfile import TemporaryFile
from typing import NamedTuple

WORDWIT = [sys.executable, "-m", "wordwit"]


class Cost(NamedTuple):
    cpu: float  # seconds, user and system
    wall: float
    megabytes: float  # the peak of the largest process
    output: str


def measure(command: Sequence[object], typed: str = "") -> Cost:
    with TemporaryFile() as lines, TemporaryFile() as output:
        lines.write(typed.encode())
        lines.seek(0)
        started = time.perf_counter()
        process = subprocess.Popen(
            [str(part) for part in command], stdin=lines, stdout=output, stderr=subprocess.DEVNULL
        )
        _, process.returncode, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - started
        output.seek(0)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
        return Cost(usage.ru_utime + usage.ru_stime, wall, peak, output.read().decode())


def median_of(runs: int, command: Sequence[object], typed: str = "") -> Cost:
    """The middle run by CPU time, after one that warms the caches."""
    costs = [measure(command, typed) for _ in range(runs + 1)][1:]
    return sorted(costs)[runs // 2]
