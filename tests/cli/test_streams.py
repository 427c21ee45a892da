"""Closed, full and oddly encoded standard streams, which only a real process has."""

import json
import os
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
SYSTEM = "The system reported an error:"


def shell(line, input=b"", stdout=subprocess.PIPE, **environment):
    command = f"{shlex.quote(sys.executable)} -m wordwit {line}"
    streams = {"input": input, "stdout": stdout, "stderr": subprocess.PIPE}
    return subprocess.run(command, shell=True, env=os.environ | environment, **streams)


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("words answers --json >/dev/full", 2, f"{SYSTEM} No space left on device."),
        ("words answers >&-", 0, ""),
        ("review --paste - <&-", 2, "There is no grid of coloured squares in the pasted text."),
        ("play <&-", 0, ""),
        ("nope 2>/dev/full", 2, ""),
        ("nope <&- >&- 2>&-", 2, ""),
    ],
)
def test_a_closed_or_full_stream(line, status, message):
    result = shell(line)
    assert (result.returncode, result.stderr.decode().strip()) == (status, message)


def test_pipes_carry_utf_8_and_other_input_is_in_the_local_encoding():
    lines = "кошка\n".encode() + "океан\n".encode("cp1251")
    result = shell("play --lang ru --secret океан --json", lines, PYTHONIOENCODING="cp1251")
    turns = [json.loads(line) for line in result.stdout.decode().splitlines()]
    assert [turn["guess"] for turn in turns] == ["кошка", "океан"]
    assert "океан".encode() in result.stdout


def test_a_terminal_without_cyrillic_or_emoji_gets_english_and_letters():
    screen, terminal = os.openpty()
    line = "play --ui-lang ru --secret abide"
    result = shell(line, b"\xff1\nabide\n", terminal, PYTHONIOENCODING="ascii", TERM="dumb")
    os.close(terminal)
    shown = b""
    with os.fdopen(screen, "rb", 0) as file, suppress(OSError):
        while piece := file.read(4096):
            shown += piece
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"You won in 1 guess!" in shown
    assert b"\nGGGGG" in shown
