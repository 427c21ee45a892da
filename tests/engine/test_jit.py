import subprocess
import sys

import pytest

CALLER = """
from callee import step
from wordwit.engine import compiling
from wordwit.engine.jit import kernel

@kernel
def twice(number):
    return step(step(number))

compiling.on_first_compile(lambda: print("compiling"))
print(twice(0))
"""
CALLEE = "from wordwit.engine.jit import kernel\n@kernel\ndef step(number):\n    return number + {}"


@pytest.fixture(autouse=True)
def cache_beside_the_source(monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)


def test_the_cache_is_used_until_a_callee_changes_or_it_is_damaged(tmp_path):
    def run():
        command = [sys.executable, "-B", str(tmp_path / "caller.py")]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()

    (tmp_path / "caller.py").write_text(CALLER)
    (tmp_path / "callee.py").write_text(CALLEE.format(1))
    assert run() == ["compiling", "2"]
    assert run() == ["2"]
    (tmp_path / "callee.py").write_text(CALLEE.format(5))
    assert run() == ["compiling", "10"]
    for cached in (tmp_path / "__pycache__").glob("*.nb?"):
        cached.write_bytes(cached.read_bytes()[:50])
    assert run() == ["compiling", "10"]
    assert run() == ["10"]
