"""Python's files, divided into the parts that a browser fetches as it comes to need them."""

import gzip
import json
import re
import shutil
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from wordwit.errors import Notice, tell
from wordwit.home import cache_folder
from wordwit.site.folder import Files, digest_of_all
from wordwit.site.runtime import Runtime, run
from wordwit.site.sources import PACKAGE, files_in, library_of, sources

# Pyodide's own files, each of which is a part.
_PYODIDE = {"loader": "pyodide.mjs", "engine": "pyodide.asm.mjs", "wasm": "pyodide.asm.wasm"}
# Hangman draws on the answers of every length, so a language's answers stay together.
_WORDS = re.compile(r"wordwit/words/data/(\w+)/(?:(?!answers)\w+(-\d+))?")


def parts(runtime: Runtime, extra: Files) -> Files:
    """Gzipped, by name, with the most needed first. `extra` files go in the core."""
    files = sources(runtime)
    divided: dict[str, Files] = defaultdict(dict, core=dict(extra), solver={})
    for path, content in _rehearsed(runtime, files).items():
        part, name = path.split("/", 1)
        divided[part][name] = content
        files.pop(name.replace(".pyc", ".py"), None)
    for name, content in files.items():
        divided[_part_of(name)][name] = content
    absent = {name: part for part, held in divided.items() if part != "core" for name in held}
    divided["core"]["absent.json"] = json.dumps(absent, sort_keys=True).encode()

    contents = {part: runtime.pyodide[name] for part, name in _PYODIDE.items()}
    contents |= {part: _joined(held) for part, held in divided.items()}
    return {part: gzip.compress(content, 6, mtime=0) for part, content in contents.items()}


def _part_of(name: str) -> str:
    if words := _WORDS.match(name):
        return f"words-{words[1]}{words[2] or ''}"
    if name.startswith("wordwit/") and not name.endswith(".py"):
        return "core"
    return library_of(name) or "python"


def _joined(files: Files) -> bytes:
    """As page/js/site/parts.js reads them."""
    names = sorted(files)
    sizes = json.dumps({name: len(files[name]) for name in names})
    return b"".join((sizes.encode(), b"\n", *map(files.__getitem__, names)))


def _rehearsed(runtime: Runtime, library: Files) -> Files:
    """What rehearsal.py writes. The latest result is kept, under a hash of all that went in."""
    inputs = {"rehearsal.mjs": (PACKAGE / "site" / "rehearsal.mjs").read_bytes()}
    inputs |= {f"pyodide/{name}": content for name, content in runtime.pyodide.items()}
    inputs |= {f"library/{name}": content for name, content in library.items()}
    kept = cache_folder() / "site" / f"compiled-{digest_of_all(inputs)}"
    if not kept.exists():
        tell(Notice("compiling-site"))
        for earlier in kept.parent.glob("compiled-*"):
            shutil.rmtree(earlier, ignore_errors=True)
        kept.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=kept.parent) as folder:
            for name, content in inputs.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(content)
            run("node", ("node", "rehearsal.mjs"), Path(folder))
            Path(folder, "compiled").rename(kept)
    return files_in(kept)
