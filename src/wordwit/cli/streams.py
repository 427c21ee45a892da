"""The standard streams and their encodings."""

import codecs
import io
import os
import sys
from contextlib import suppress

_PLAIN = dict.fromkeys("“”„«»", '"') | dict.fromkeys("–—─━", "-") | {"…": "...", "█": "#"}


def set_up() -> None:
    """A terminal keeps its own encoding. Data in pipes and files is UTF-8."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # it was closed
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    local = sys.stdin.encoding

    def in_local_encoding(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeDecodeError)
        return error.object[error.start : error.end].decode(local, "replace"), error.end

    codecs.register_error("wordwit.local", in_local_encoding)
    codecs.register_error("wordwit.plain", _plainer)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding=stream.encoding if stream.isatty() else "utf-8",
                errors="wordwit.local" if stream is sys.stdin else "wordwit.plain",
                line_buffering=True,
            )


def discard_output() -> None:
    """After a write has failed. Python would try it again on exit, and complain."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """Stands in for characters that the output's encoding lacks."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN.get(char, "?") for char in lacking), error.end
