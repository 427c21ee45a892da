"""Writing a site over the one before it, in a folder that may also hold the user's own files."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from wordwit.errors import BadInput

# Lists each file that a build wrote, with the hashes that it may have.
RECORD = "wordwit-site.json"

Files = dict[str, bytes]  # by their paths, with forward slashes


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def digest_of_all(files: Files) -> str:
    return digest(json.dumps({name: digest(files[name]) for name in sorted(files)}).encode())


def write(folder: Path, files: Files) -> None:
    """In the order given. Only a file that is just as a build left it is replaced or deleted."""
    written = _read_record(folder / RECORD)
    ours = {name for name, hashes in written.items() if _digest_at(folder / name) in hashes}
    for name, content in files.items():
        if name not in ours and _digest_at(folder / name) not in (None, digest(content)):
            raise BadInput("foreign-file", path=folder / name)

    coming = {name: [digest(content)] for name, content in files.items()}
    # A build that is cut short leaves files of both, and the next one must know them all.
    both = {name: written.get(name, []) + coming.get(name, []) for name in (*ours, *files)}
    _put(folder / RECORD, json.dumps(both).encode())
    for name, content in files.items():
        _put(folder / name, content)
    for name in ours - files.keys():
        (folder / name).unlink()
        with suppress(OSError):  # it ends at the first folder that holds something
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    _put(folder / RECORD, json.dumps(coming, indent=1).encode())


def _read_record(path: Path) -> dict[str, list[str]]:
    try:
        record = {name: list(hashes) for name, hashes in json.loads(path.read_bytes()).items()}
    except FileNotFoundError:
        return {}
    except (ValueError, AttributeError, TypeError):
        raise BadInput("foreign-file", path=path) from None
    inside = path.parent.resolve()
    return {
        name: hashes
        for name, hashes in record.items()
        if (inside / name).resolve().is_relative_to(inside)
    }


def _digest_at(path: Path) -> str | None:
    return digest(path.read_bytes()) if path.exists() else None


def _put(path: Path, content: bytes) -> None:
    """Whole or not at all, since the folder may be being served."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{digest(content)}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
