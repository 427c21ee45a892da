import os
import subprocess
import sys
from select import select

import pytest

from wordwit.advice import warm_up
from wordwit.cli.terminal import Terminal
from wordwit.games.mode import Mode
from wordwit.proof import compiling


@pytest.fixture
def cold(tmp_path, monkeypatch):
    monkeypatch.delenv("WORDWIT_NO_BACKGROUND")
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "kernels"))
    return tmp_path / "kernels"


class AtOnce:
    def __init__(self, target, args, daemon):
        self.start = lambda: target(*args)


@pytest.fixture
def started(cold, monkeypatch):
    """The parts of each process that was asked for. One for a length of 9 fails."""
    started = []

    def start(parts, length, mode):
        started.append(" ".join(parts))
        return subprocess.Popen([sys.executable, "-S", "-c", f"raise SystemExit({length == 9})"])

    monkeypatch.setattr(warm_up, "_start", start)
    monkeypatch.setattr(warm_up, "cores", lambda: 2)
    monkeypatch.setattr(warm_up, "Thread", AtOnce)
    monkeypatch.setattr("wordwit.cli.terminal.Thread", AtOnce)
    return started


@pytest.mark.parametrize(("length", "rounds"), [(5, 1), (9, 2)])
def test_it_is_done_once_unless_it_fails(started, length, rounds):
    warm_up.compile_all(length, Mode())
    warm_up.compile_all(length, Mode())
    assert started == ["search", "others"] * rounds


def test_it_can_be_turned_off_and_is_useless_without_a_cache(started, cold, monkeypatch):
    cold.write_text("a file is in the way")
    warm_up.compile_all(5, Mode())
    cold.unlink()
    monkeypatch.setenv("WORDWIT_NO_BACKGROUND", "1")
    warm_up.compile_all(5, Mode())
    warm_up.alongside(5, Mode())
    assert started == []


@pytest.mark.parametrize("command", ["", "play", "assist"])
def test_it_starts_at_a_persons_first_prompt(wordwit, started, monkeypatch, command):
    monkeypatch.setattr(Terminal, "interactive", True)
    wordwit(*command.split())
    assert started == ["search", "others"]


@pytest.mark.parametrize("command", ["play", "play --json", "hangman --theme food"])
def test_a_script_starts_nothing(wordwit, started, command):
    assert wordwit(*command.split(), input="crane\n").exit_code == 0
    assert started == []


def test_a_first_compile_brings_in_the_other_core(started):
    terminal = Terminal(as_json=True)
    terminal.expect_advice(5, Mode())
    with terminal.working():
        assert started == []
        compiling.announce()
    assert started == ["others"]


PARENT = """
import sys
from wordwit.advice import warm_up
from wordwit.games.mode import Mode
print(warm_up._start([warm_up.SEARCH], 5, Mode()).pid, flush=True)
sys.stdin.read()
"""


@pytest.mark.skipif(not hasattr(os, "pidfd_open"), reason="follows a process as Linux can")
@pytest.mark.parametrize("killed", [False, True])
def test_no_process_outlives_its_parent(cold, killed):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PARENT], **pipes) as parent:
        child = os.pidfd_open(int(parent.stdout.readline()))
        assert not select([child], [], [], 0)[0]
        if killed:
            parent.kill()
    assert select([child], [], [], 60)[0]
    os.close(child)
    assert not list(cold.rglob("*.kernel")), "it ended only because its work was done"


REHEARSED = """
from wordwit.advice import rehearsal
from wordwit.cli.main import wordwit
from wordwit.proof import jit
from wordwit.games.mode import Mode
rehearsal.others(5, Mode())
rehearsal.search(5, Mode())
load = jit._load
jit._load = lambda dispatcher, entry: print("unrehearsed", entry.kernel) or load(dispatcher, entry)
wordwit(["suggest", "crane:BYBBB", "--json"])
"""


def test_the_rehearsal_needs_every_kernel_that_advice_does():
    ran = subprocess.run([sys.executable, "-c", REHEARSED], capture_output=True, check=True)
    assert b'"guess"' in ran.stdout
    assert b"unrehearsed" not in ran.stdout
