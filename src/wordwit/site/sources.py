"""All that Python may import or read in the browser, as the files of one folder."""

import io
import re
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

from wordwit.site.folder import Files
from wordwit.site.runtime import Runtime

PACKAGE = Path(__file__).parent.parent

# The pure Python that `wordwit.app` can import, with the distributions that install it.
LIBRARIES = {
    "charset_normalizer": "charset-normalizer",
    "dacite": "dacite",
    "et_xmlfile": "et-xmlfile",
    "markdown_it": "markdown-it-py",
    "mdurl": "mdurl",
    "openpyxl": "openpyxl",
    "platformdirs": "platformdirs",
    "pygments": "pygments",
    "segno": "segno",
}
# Packages of ours that never run in a browser.
LEFT_OUT = ("api", "cli", "page", "proof", "server")
# Tools and protocols of the standard library, for which a page has no use.
UNUSED = (
    *("_pyrepl", "bdb", "cProfile", "curses", "dbm", "doctest", "ftplib", "imaplib", "mailbox"),
    *("multiprocessing", "optparse", "pdb", "pickletools", "poplib", "profile", "pstats", "pydoc"),
    *("smtplib", "trace", "unittest", "wave", "wsgiref", "xmlrpc"),
)
UNUSED_NUMPY = ("_pyinstaller", "f2py", "fft", "polynomial", "random", "testing", "tests")
_LICENCE = re.compile(r"(^|/)(LICEN[CS]E|COPYING|SOURCE\.md)[^/]*$")


def sources(runtime: Runtime) -> Files:
    standard = _unzipped(runtime.pyodide["python_stdlib.zip"])
    files = {name: content for name, content in standard.items() if top(name) not in UNUSED}
    for name, content in _unzipped(runtime.numpy.read_bytes()).items():
        if name.endswith((".py", ".so")) and set(name.split("/")).isdisjoint(UNUSED_NUMPY):
            files[name] = content
    for library in LIBRARIES.values():
        files |= {name: code for name, code in _installed(library).items() if name.endswith(".py")}
    for name, content in files_in(PACKAGE).items():
        if top(name) not in LEFT_OUT and not (name.endswith(".po") or _LICENCE.search(name)):
            files[f"wordwit/{name}"] = content
    return files


def licences(runtime: Runtime) -> Files:
    """Those of everything in the site. Pyodide's package comes without its own."""
    holders = {library: _installed(library) for library in LIBRARIES.values()}
    holders["numpy"] = _unzipped(runtime.numpy.read_bytes())
    holders["wordwit"] = _installed("wordwit")
    files = files_in(PACKAGE / "site" / "licences")
    for holder, held in holders.items():
        texts = [(name, text) for name, text in sorted(held.items()) if _LICENCE.search(name)]
        files[f"{holder}.txt"] = b"".join(
            b"==== %b ====\n\n%b\n" % (name.encode(), text)
            for name, text in texts
            if ".dist-info/" in name
        )
    return files


def library_of(name: str) -> str | None:
    return LIBRARIES.get(top(name))


def top(name: str) -> str:
    """The package or module that a file belongs to."""
    return re.split(r"[/.]", name)[0]


def files_in(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if "__pycache__" not in path.parts)
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in paths if path.is_file()
    }


def _installed(library: str) -> Files:
    paths = (path for path in metadata.files(library) or () if ".." not in path.parts)
    return {str(path): path.read_binary() for path in paths if path.suffix != ".pyc"}


def _unzipped(archive: bytes) -> Files:
    with ZipFile(io.BytesIO(archive)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist() if not name.endswith("/")}
