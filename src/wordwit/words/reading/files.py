"""Getting a file's bytes, and the limits on its size."""

from pathlib import Path

from wordwit.errors import BadInput

MAX_MEGABYTES = 250
MAX_ENTRIES = 5_000_000

_CHUNK = 1 << 20


def read_bytes(path: Path) -> bytearray:
    try:
        if path.is_dir():
            raise BadInput("bad-list:folder")
        _check_size(path.stat().st_size)
        content = bytearray()
        with path.open("rb") as file:
            while chunk := file.read(_CHUNK):  # a pipe has no size to ask for
                content += chunk
                _check_size(len(content))
    except BadInput:
        raise
    except (FileNotFoundError, NotADirectoryError, ValueError):  # ValueError: a NUL in the name
        raise BadInput("bad-list:missing") from None
    except PermissionError:
        raise BadInput("bad-list:forbidden") from None
    except OSError as error:
        raise BadInput("bad-list:unreadable", reason=error.strerror) from None
    return content


def _check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        raise BadInput("bad-list:too-large", limit=MAX_MEGABYTES)


def check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise BadInput("bad-list:too-many", limit=MAX_ENTRIES)
