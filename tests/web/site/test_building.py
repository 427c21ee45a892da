"""What the builder bundles, what it fetches, and how it treats the user's folder."""

import hashlib
import json
import re
import sys
from dataclasses import replace
from importlib import metadata

import grimp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from wordwit.errors import BadInput
from wordwit.site import runtime, sources
from wordwit.site.folder import RECORD, write


def test_the_site_has_all_that_the_app_can_import():
    graph = grimp.build_graph(
        "wordwit",
        include_external_packages=True,
        exclude_type_checking_imports=True,
        cache_dir=None,
    )
    needed = graph.find_upstream_modules("wordwit.site.worker")
    ours = {name.split(".")[1] for name in needed if name.startswith("wordwit.")}
    assert "app" in ours
    assert not ours & set(sources.LEFT_OUT)
    standard = sys.stdlib_module_names - set(sources.UNUSED)
    others = {name for name in needed if not name.startswith("wordwit")}
    assert others - standard - set(sources.LIBRARIES) == {"numpy"}

    unused = re.compile(rf"\b(np|numpy)\.({'|'.join(sources.UNUSED_NUMPY)})\b")
    code = (path for name in ours for path in (sources.PACKAGE / name).rglob("*.py"))
    assert not [path for path in code if unused.search(path.read_text("utf-8"))]


def test_it_has_what_those_libraries_require():
    bundled = set(sources.LIBRARIES.values())
    wants = [Requirement(text) for name in bundled for text in metadata.requires(name) or ()]
    there = {"python_version": "3.14", "python_full_version": "3.14.0", "extra": ""}
    required = (want for want in wants if not want.marker or want.marker.evaluate(there))
    assert {canonicalize_name(want.name) for want in required} <= bundled


def contents(folder):
    files = sources.files_in(folder)
    return {name: content for name, content in files.items() if name != RECORD}


def test_a_build_deletes_only_what_an_earlier_one_left_as_it_was(tmp_path):
    folder = tmp_path / "site"
    write(folder, {"index.html": b"1", "a/b/old": b"1", "c/old": b"1", "edited": b"1"})
    (folder / "c" / "mine").write_bytes(b"mine")
    (folder / "edited").write_bytes(b"mine")
    write(folder, {"index.html": b"2"})
    assert contents(folder) == {"index.html": b"2", "c/mine": b"mine", "edited": b"mine"}
    assert not (folder / "a").exists()


@pytest.mark.parametrize("name", ["index.html", RECORD])
def test_a_file_in_the_way_stops_it_before_anything_is_written(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(BadInput) as refusal:
        write(tmp_path, {"first": b"1", "index.html": b"1"})
    assert refusal.value.details == {"path": tmp_path / name}
    assert sources.files_in(tmp_path) == {name: b"mine"}


def test_a_record_cannot_reach_outside_its_folder(tmp_path):
    write(tmp_path / "other", {"kept": b"1"})
    (hashes,) = json.loads((tmp_path / "other" / RECORD).read_text()).values()
    (tmp_path / RECORD).write_text("{}")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / RECORD).write_text(json.dumps({"../other/kept": hashes}))
    write(tmp_path / "site", {"index.html": b"1"})
    assert (tmp_path / "other" / "kept").exists()


def test_a_build_that_was_cut_short_is_cleared_away(tmp_path):
    write(tmp_path, {"index.html": b"1", "one": b"1"})
    with pytest.raises(OSError, match="two"):
        write(tmp_path, {"index.html": b"2", "two": b"2", "two/impossible": b"2"})
    write(tmp_path, {"index.html": b"3"})
    assert contents(tmp_path) == {"index.html": b"3"}


def pin(script):
    sha256 = hashlib.sha256(b"right").hexdigest()
    return runtime.Pin("It", "it.tgz", sha256, "npm", (sys.executable, "-c", script))


def test_a_download_is_checked_and_kept_and_fetched_again_if_damaged():
    right = pin("open('it.tgz', 'w').write('right')")
    kept = runtime.fetched(right)
    assert runtime.fetched(pin("exit(1)")) == kept
    kept.write_text("damaged")
    with pytest.raises(BadInput, match="wrong-hash"):
        runtime.fetched(pin("open('it.tgz', 'w').write('wrong')"))
    assert runtime.fetched(right).read_text() == "right"


def test_a_tool_that_fails_or_is_missing_is_named(wordwit, monkeypatch, tmp_path):
    failing = pin("exit('no network')")
    for tool, said in (
        (failing, "npm failed, so nothing was built. It said: no network"),
        (replace(failing, command=("no-such-program",)), "needs npm, which was not found"),
    ):
        monkeypatch.setattr(runtime, "PYODIDE", tool)
        result = wordwit("site", tmp_path / "site")
        assert (result.exit_code, said in result.stderr) == (2, True)
    assert not (tmp_path / "site").exists()


def test_a_users_runtime_is_checked_and_its_numpy_is_used(tmp_path):
    with pytest.raises(BadInput, match=r"pyodide\.mjs"):
        runtime.runtime_in(tmp_path)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"):
        (tmp_path / name).touch()

    def lock(abi):
        numpy = {"file_name": "numpy.whl", "sha256": hashlib.sha256(b"right").hexdigest()}
        record = {"info": {"abi_version": abi}, "packages": {"numpy": numpy}}
        (tmp_path / "pyodide-lock.json").write_text(json.dumps(record))

    lock("2024_0")
    with pytest.raises(BadInput, match="bad-runtime:version"):
        runtime.runtime_in(tmp_path)
    lock(runtime.ABI)
    (tmp_path / "numpy.whl").write_text("wrong")
    with pytest.raises(BadInput, match="wrong-hash"):
        runtime.runtime_in(tmp_path)
    (tmp_path / "numpy.whl").write_text("right")
    assert runtime.runtime_in(tmp_path).numpy == tmp_path / "numpy.whl"
