"""The cache of compiled kernels. A new import stands for a new process, which costs more."""

import importlib
import os
import sys
from zipfile import ZipFile

import numba
import pytest

from wordwit.proof.kernels.cache import cached
from wordwit.watch import Watch, watching

CALLER = "from callee import add\ndef twice(number: int) -> int:\n    return add(add(number))"
CALLEE = "from wordwit.proof.kernels.jit import step\n@step\ndef add(n):\n    return n + {}"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache" / "wordwit"


@pytest.fixture
def run(tmp_path, folder, monkeypatch):
    """Import the kernel anew and call it. Gives its result, and whether it had to be compiled."""
    from wordwit.proof.kernels.jit import compiled

    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "caller.py").write_text(CALLER)

    def run(add=1):
        (tmp_path / "callee.py").write_text(CALLEE.format(add))
        importlib.invalidate_caches()
        sources = {path: path.read_bytes() for path in sorted(tmp_path.glob("*.py"))}
        twice = importlib.import_module("caller").twice
        kernel = cached(lambda cache: compiled(twice, cache), sources)
        del sys.modules["caller"], sys.modules["callee"]
        return kernel.ctypes(0), not kernel.cache_hits

    return run


def test_a_kernel_is_reused_until_its_callee_changes(run):
    assert run() == (2, True)
    assert run() == (2, False)
    assert run(add=5) == (10, True)
    assert run() == (2, False)


def test_only_a_compile_is_reported(run):
    heard = []
    with watching(Watch(lambda *report: heard.append(report))):
        run()
        run()
    assert heard == [("compiling", 0, 1), ("compiling", 1, 1)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda code: b"",
        lambda code: code[: len(code) // 2],
        lambda code: code[:1000] + bytes(1000) + code[2000:],
    ],
    ids=["emptied", "cut", "zeroed"],
)
def test_a_damaged_archive_is_compiled_again(run, folder, damage):
    run()
    (archive,) = folder.iterdir()
    archive.write_bytes(damage(archive.read_bytes()))
    assert run() == (2, True)
    assert run() == (2, False)


def test_whole_code_under_another_key_is_not_run(run, folder):
    run()
    (old,) = folder.iterdir()
    run(add=5)
    (new,) = set(folder.iterdir()) - {old}
    new.write_bytes(old.read_bytes())
    assert run(add=5) == (10, True)


def test_a_failed_write_leaves_nothing(run, folder, monkeypatch):
    def fill_the_disk(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(ZipFile, "writestr", fill_the_disk)
    assert run() == (2, True)
    assert not list(folder.iterdir())


def test_kernels_run_with_no_folder_to_write_in(run, folder, monkeypatch):
    folder.parent.write_text("a file is in the way")
    assert run() == run() == (2, True)
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    assert run() == (2, True)


def test_the_callers_own_cache_stays_where_it_was(run):
    run()
    usual = numba.config.CACHE_DIR
    run(add=5)
    assert usual == numba.config.CACHE_DIR


def test_archives_that_are_long_unused_are_dropped(run, folder):
    run(add=1)
    run(add=2)
    for path in folder.iterdir():
        os.utime(path, (0, 0))
    run(add=1)
    run(add=3)
    assert [run(add)[1] for add in (1, 2, 3)] == [False, True, False]
