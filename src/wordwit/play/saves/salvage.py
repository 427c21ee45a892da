"""Reading rows straight from the pages of a damaged SQLite file.

SQLite finds a row by way of the header, the schema and the table's tree, so one bad byte in any of
them hides every row. Here each page stands alone. The layout is that of sqlite.org/fileformat.html.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

Value = int | str | bytes | None
Pages = dict[int, memoryview]

USUAL_PAGE = 4096
_FILE_HEADER = 100
_TABLE_LEAF = 13
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}


def salvaged_rows(path: Path) -> Iterator[list[Value]]:
    """The rows of every table, in no order, and some perhaps twice. The file is only read."""
    content, log = path.read_bytes(), b""
    with suppress(FileNotFoundError):
        log = Path(f"{path}-wal").read_bytes()
    for size, reserved in _layouts(content):
        starts = range(0, len(content), size)
        pages = {at // size + 1: memoryview(content)[at : at + size] for at in starts}
        pages |= _logged(log, size)
        for number, page in pages.items():
            for cell in _cells(page, _FILE_HEADER if number == 1 else 0):
                with suppress(LookupError, ValueError, struct.error):
                    yield _row(_payload(page, cell, pages, size - reserved))


def _layouts(content: bytes) -> set[tuple[int, int]]:
    """A page's size, and the bytes unused at its end: as is usual, and as the header claims."""
    size, reserved = int.from_bytes(content[16:18]), int.from_bytes(content[20:21])
    size = 65536 if size == 1 else size
    plausible = size >= 512 and size.bit_count() == 1
    return {(USUAL_PAGE, 0), (size if plausible else USUAL_PAGE, reserved)}


def _logged(log: bytes, size: int) -> Pages:
    """The pages that a write-ahead log has committed, which are newer than the file's."""
    committed: Pages = {}
    pending: Pages = {}
    for at in range(32, len(log) - size - 23, size + 24):
        number, commits, salt = struct.unpack_from(">II8s", log, at)
        if salt != log[16:24]:  # left over from before the log began again
            break
        pending[number] = memoryview(log)[at + 24 : at + 24 + size]
        if commits:
            committed |= pending
            pending = {}
    return committed


def _cells(page: memoryview, start: int) -> tuple[int, ...]:
    """Where the rows of a page begin, if it is one that holds rows."""
    with suppress(struct.error):
        kind, count = struct.unpack_from(">BxxH", page, start)
        if kind == _TABLE_LEAF:
            return struct.unpack_from(f">{count}H", page, start + 8)
    return ()


def _payload(page: memoryview, at: int, pages: Pages, usable: int) -> bytes:
    """A long row keeps only its start in the page, and goes on in a chain of others."""
    length, at = _varint(page, at)
    _, at = _varint(page, at)  # the row's number
    most, least = usable - 35, (usable - 12) * 32 // 255 - 23
    if length <= most:
        return bytes(page[at : at + length])
    local = least + (length - least) % (usable - 4)
    local = local if local <= most else least
    payload, seen = bytearray(page[at : at + local]), set()
    (following,) = struct.unpack_from(">I", page, at + local)
    while len(payload) < length and following not in seen:
        seen.add(following)
        payload += pages[following][4:usable]
        (following,) = struct.unpack_from(">I", pages[following])
    return bytes(payload[:length])


def _row(payload: bytes) -> list[Value]:
    """A row is the types of its values, and then the values."""
    types_end, at = _varint(payload, 0)
    row: list[Value] = []
    start = types_end
    while at < types_end:
        kind, at = _varint(payload, at)
        if kind in _CONSTANTS:
            row.append(_CONSTANTS[kind])
            continue
        size = _INTEGER_SIZES[kind] if kind < 12 else (kind - 12) // 2
        stored, start = payload[start : start + size], start + size
        if kind < 12:
            row.append(int.from_bytes(stored, signed=True))
        else:
            row.append(stored.decode() if kind % 2 else stored)
    if start != len(payload):
        raise ValueError("the values do not fill the row")
    return row


def _varint(content: bytes | memoryview, start: int) -> tuple[int, int]:
    """A number in groups of seven bits, and where it ends. None of ours needs the ninth byte."""
    number = 0
    for at in range(start, start + 8):
        number = number << 7 | content[at] & 0x7F
        if content[at] < 0x80:
            return number, at + 1
    raise ValueError("too long for a length or a row's number")
