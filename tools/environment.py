"""Make or refresh the checkout's .venv: `python tools/environment.py run|dev|notebook`."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).absolute().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# For each use: what pip installs, and the files whose change calls for installing again.
USES = {
    "run": (["-e", "."], ["pyproject.toml"]),
    "dev": (["-e", ".", "-r", "requirements-dev.txt"], ["pyproject.toml", "requirements-dev.txt"]),
    "notebook": (["-e", ".[notebook]"], ["pyproject.toml"]),
}


def stamp_file(use: str) -> Path:
    return VENV / f"wordwit-{use}.stamp"


def stamp(use: str) -> bytes:
    """What the install depends on. The path is part of it, since a moved .venv is broken."""
    inputs = b"".join((ROOT / name).read_bytes() for name in USES[use][1])
    return os.fsencode(ROOT) + b"\n" + inputs


def ensure(use: str) -> None:
    if PYTHON.exists() and stamp_file(use).exists() and stamp_file(use).read_bytes() == stamp(use):
        return
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an old Python meets first
        sys.exit("wordwit needs Python 3.11 or newer. Set PYTHON to the path of one.")
    print("Setting up .venv; this takes a minute, once.", file=sys.stderr)
    try:
        if not PYTHON.exists() or not any(VENV.glob("*/pip*")):
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, *USES[use][0]], cwd=ROOT, stdout=sys.stderr, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up {VENV}: {error}")
    # pip leaves an editable package uncompiled, and Python may be set never to save bytecode.
    subprocess.run([str(PYTHON), "-m", "compileall", "-q", "src"], cwd=ROOT, stdout=sys.stderr)
    for done in {use, "run"}:
        stamp_file(done).write_bytes(stamp(done))


if __name__ == "__main__":
    ensure(sys.argv[1])
