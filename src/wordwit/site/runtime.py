"""Pyodide and NumPy's WebAssembly wheel: fetched by npm and pip, checked, and kept in the cache."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from wordwit.errors import BadInput, Notice, tell
from wordwit.home import cache_folder

PYODIDE_VERSION = "314.0.8"
ABI = "2026_0"  # which a wheel must share with Pyodide
_LOCK = "pyodide-lock.json"
_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", _LOCK)


@dataclass(frozen=True)
class Pin:
    """`command` leaves `file` in the folder that it is run in."""

    name: str
    file: str
    sha256: str
    tool: str
    command: tuple[str, ...]


PYODIDE = Pin(
    f"Pyodide {PYODIDE_VERSION}",
    f"pyodide-{PYODIDE_VERSION}.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "npm",
    ("npm", "pack", f"pyodide@{PYODIDE_VERSION}", "--loglevel=error"),
)
# No final release has a wheel for this platform yet.
NUMPY = Pin(
    "NumPy 2.6.0rc1",
    f"numpy-2.6.0rc1-cp314-cp314-pyemscripten_{ABI}_wasm32.whl",
    "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
    "pip",
    (
        *(sys.executable, "-m", "pip", "download", "numpy==2.6.0rc1", "--no-deps"),
        *(f"--platform=pyemscripten_{ABI}_wasm32", "--python-version=3.14"),
        *("--only-binary=:all:", "--disable-pip-version-check"),
    ),
)


@dataclass(frozen=True)
class Runtime:
    pyodide: dict[str, bytes]  # its files
    numpy: Path  # the wheel


def pinned_runtime() -> Runtime:
    with tarfile.open(fetched(PYODIDE)) as package:
        files = {name: package.extractfile(f"package/{name}") for name in _FILES}
        pyodide = {name: file.read() for name, file in files.items() if file}
    return Runtime(pyodide, fetched(NUMPY))


def runtime_in(folder: Path) -> Runtime:
    """A full release of Pyodide has a NumPy of its own, and then nothing is fetched."""
    for name in _FILES:
        if not (folder / name).is_file():
            raise BadInput("bad-runtime", folder=folder, file=name)
    pyodide = {name: (folder / name).read_bytes() for name in _FILES}
    try:
        lock = json.loads(pyodide[_LOCK])
        abi, numpy = lock["info"]["abi_version"], lock["packages"]["numpy"]
        wheel, sha256 = folder / numpy["file_name"], numpy["sha256"]
    except (ValueError, LookupError, TypeError):
        raise BadInput("bad-runtime", folder=folder, file=_LOCK) from None
    if abi != ABI:
        raise BadInput("bad-runtime:version", folder=folder, version=PYODIDE_VERSION)
    if not wheel.is_file():
        return Runtime(pyodide, fetched(NUMPY))
    if _sha256(wheel) != sha256:
        raise BadInput("wrong-hash", file=wheel, expected=sha256, found=_sha256(wheel))
    return Runtime(pyodide, wheel)


def fetched(pin: Pin) -> Path:
    kept = cache_folder() / "site" / pin.file
    if _sha256(kept) == pin.sha256:
        return kept
    tell(Notice("fetching", name=pin.name, tool=pin.tool))
    kept.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=kept.parent) as folder:
        run(pin.tool, pin.command, Path(folder))
        file = Path(folder, pin.file)
        if (found := _sha256(file)) != pin.sha256:
            raise BadInput("wrong-hash", file=pin.file, expected=pin.sha256, found=found)
        return file.replace(kept)


def run(tool: str, command: Sequence[str], folder: Path) -> None:
    program = shutil.which(command[0])  # on Windows, npm is npm.cmd
    if program is None:
        raise BadInput("missing-tool", tool=tool)
    ran = subprocess.run(
        [program, *command[1:]], cwd=folder, capture_output=True, text=True, errors="replace"
    )
    if ran.returncode:
        # npm names the cause first, and Python last.
        lines = ran.stderr.strip().splitlines()
        raise BadInput("tool-failed", tool=tool, lines=lines[:2] + lines[2:][-2:])


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes() if path.is_file() else b"").hexdigest()
