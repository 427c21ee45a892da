"""The kernel cache. A new dispatcher stands for a new process, which costs too much to start."""

import importlib
import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from wordwit.proof import compiling, jit_cache, jit_internals, jit_sources
from wordwit.proof.jit import by_reference, kernel, step

CALLER = """
from callee import add
from far import FACTOR
from wordwit.proof.jit import kernel

@kernel
def twice(number):
    return FACTOR * add(add(number))
"""
CALLEE = "from wordwit.proof.jit import step\n@step\ndef add(number):\n    return number + {}"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache" / "wordwit"


@pytest.fixture
def run(tmp_path, folder, monkeypatch):
    """Import the kernel anew and call it. Gives its result, and whether it had to be compiled."""
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    for name in ("near", "far"):
        (tmp_path / name).mkdir()
        monkeypatch.syspath_prepend(tmp_path / name)

    def run(add=1, factor=1, number=0):
        (tmp_path / "near" / "caller.py").write_text(CALLER)
        (tmp_path / "near" / "callee.py").write_text(CALLEE.format(add))
        (tmp_path / "far" / "far.py").write_text(f"FACTOR = {factor}")
        importlib.invalidate_caches()
        compiled = []
        compiling.on_first_compile(lambda: compiled.append(True))
        try:
            return importlib.import_module("caller").twice(number), bool(compiled)
        finally:
            jit_sources.note_sources.cache_clear()
            for name in ("caller", "callee", "far"):
                sys.modules.pop(name, None)
                jit_sources._sources.pop(name, None)

    return run


def test_a_kernel_is_reused_until_its_callee_a_constant_or_a_type_changes(run):
    assert run() == (2, True)
    assert run() == (2, False)
    assert run(add=5) == (10, True)
    assert run(factor=3) == (6, True)
    assert run(number=0.5) == (2.5, True)
    assert run() == (2, False)


@pytest.mark.parametrize(
    "damage",
    [
        lambda code: b"",
        lambda code: code[: len(code) // 2],
        lambda code: code[:1000] + bytes(4096) + code[5096:],
    ],
    ids=["emptied", "cut", "zeroed"],
)
def test_a_damaged_entry_is_compiled_again(run, folder, damage):
    run()
    (entry,) = folder.glob("*.kernel")
    entry.write_bytes(damage(entry.read_bytes()))
    assert run() == (2, True)
    assert run() == (2, False)


def test_whole_code_under_another_key_is_not_run(run, folder):
    run()
    (old,) = folder.glob("*.kernel")
    run(add=5)
    (new,) = set(folder.glob("*.kernel")) - {old}
    new.write_bytes(old.read_bytes())
    assert run(add=5) == (10, True)


def test_a_failed_write_leaves_nothing_and_the_old_code_does_not_run(run, folder, monkeypatch):
    def fill_the_disk(path, content):
        with path.open("wb") as file:
            file.write(content[:100])
        raise OSError("File too large")

    run()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_the_disk)
        assert run(add=5) == (10, True)
    assert not list(folder.glob("*draft"))
    assert run(add=5) == (10, True)


def test_kernels_run_with_no_folder_to_write_in(run, folder):
    folder.parent.write_text("a file is in the way")
    assert run() == run() == (2, True)


def test_a_second_compiler_waits_for_the_first(folder):
    entry, found = jit_cache.Entry("twice", "key"), []

    def second():
        with entry.reserved():
            found.append(entry.read())

    with entry.reserved():
        (thread := threading.Thread(target=second)).start()
        time.sleep(0.1)
        entry.write(b"code")
    thread.join()
    assert found == [b"code"]


def test_a_stalled_compiler_is_not_waited_for(folder, monkeypatch):
    monkeypatch.setattr(jit_cache, "PATIENCE", 0.01)
    entry = jit_cache.Entry("twice", "key")
    with entry.reserved(), entry.reserved():
        entry.write(b"code")
    assert entry.read() == b"code"


def test_entries_that_are_long_unused_are_dropped(folder):
    used, unused, new = (jit_cache.Entry("twice", key) for key in "abc")
    used.write(b"a")
    unused.write(b"b")
    for path in folder.iterdir():
        os.utime(path, (0, 0))
    used.read()
    new.write(b"c")
    assert [entry.read() for entry in (used, unused, new)] == [b"a", None, b"c"]


@pytest.mark.parametrize(
    "name",
    [
        "numba.core.compiler.CompileResult._reduce",
        "numba.core.compiler.CompileResult._rebuild",
        "numba.core.codegen.CPUCodegen.magic_tuple",
    ],
)
def test_kernels_run_when_numba_lacks_a_private_name(run, monkeypatch, name):
    monkeypatch.delattr(name)
    assert run() == run() == (2, True)


@by_reference
class Basket(NamedTuple):
    numbers: np.ndarray
    extra: int


@step
def heaviest(basket):
    return max(basket.numbers[0], basket.numbers[1]) + basket.extra


@kernel
def weigh(basket, depth):
    """Its result widens from round to round of typing, and it counts references."""
    if depth == 0:
        return heaviest(basket)
    basket.numbers[1:][0] += 1
    return weigh(basket, depth - 1) / 2


def test_the_shortcuts_give_what_python_gives_and_are_taken_back(folder):
    from numba.core.typeinfer import TypeInferer

    plain, numbers = TypeInferer.resolve_call, np.array([3, 2])
    assert weigh(Basket(numbers, 10), 3) == (5 + 10) / 8
    references = sys.getrefcount(numbers)
    assert weigh(Basket(numbers, 0), 0) == 5
    assert sys.getrefcount(numbers) == references
    assert TypeInferer.resolve_call is plain
    # The shortcuts are in force: the tuple went by address, and its step got no code of its own.
    assert str(weigh.signatures[0][0]).startswith("Address")
    assert [each.library.waiting for each in heaviest.overloads.values()] == [True]


def test_this_numba_has_every_private_option():
    assert jit_internals.NO_REFERENCE_COUNTS
    assert jit_internals.NO_C_WRAPPER
    assert jit_internals.NO_PYTHON_WRAPPER
    assert jit_internals.known(_no_such_option=True) == {}


def test_a_copy_of_the_sources_in_another_process_uses_the_same_entry(run, tmp_path):
    run()
    (tmp_path / "near").rename(tmp_path / "moved")
    script = (
        "import caller, wordwit.proof.compiling as c;"
        "c.on_first_compile(lambda: print('compiling')); print(caller.twice(0))"
    )
    paths = os.pathsep.join(str(tmp_path / name) for name in ("moved", "far"))
    options = {"env": os.environ | {"PYTHONPATH": paths}, "capture_output": True, "text": True}
    assert subprocess.run([sys.executable, "-c", script], check=True, **options).stdout == "2\n"


def test_a_kernel_that_was_loaded_to_compile_its_caller_still_runs_by_itself(folder, tmp_path):
    (tmp_path / "pair.py").write_text(
        "import numpy as np\nfrom wordwit.proof.jit import kernel\n"
        "@kernel\ndef inner(n):\n    return np.empty(n, np.int8)\n"
        "@kernel\ndef outer(n):\n    return inner(n)\n"
    )
    for calls in ("len(inner(5))", "len(outer(5)) == len(inner(5))"):
        command = [sys.executable, "-c", f"from pair import *; assert {calls} == 5"]
        subprocess.run(command, cwd=tmp_path, check=True)
