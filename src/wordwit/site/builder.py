"""The files of a site.

Only index.html and service-worker.js keep their names from build to build. The others are named
after their contents, so that no cache can mix two builds.
"""

import base64
import hashlib
import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wordwit.app.routes import App
from wordwit.games.registry import GAMES
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.play.saves import Saves
from wordwit.play.setup import WordChoice
from wordwit.present.records import Record
from wordwit.site.folder import Files, digest, digest_of_all
from wordwit.site.parts import parts
from wordwit.site.runtime import Runtime
from wordwit.site.sources import PACKAGE, files_in, licences
from wordwit.site.worker import OWN_LISTS
from wordwit.words.languages import LANGUAGES

# What a server would say in a header.
POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"


def site_files(runtime: Runtime, own: WordChoice, chosen: Record) -> Files:
    """In the order in which to publish them: each comes after those that it names."""
    page = files_in(PACKAGE / "page") | _first_replies(own, chosen)
    index, service_worker = page.pop("index.html"), page.pop("js/site/service-worker.js")
    folder = f"page-{digest_of_all(page)}"
    files = {f"{folder}/{name}": content for name, content in page.items()}
    listed = {}
    for name, content in parts(runtime, {OWN_LISTS: _lists(own.loaded)}).items():
        # Not .gz, which some hosts would unpack on the way.
        path = f"parts/{name}-{digest(content)}.bin"
        files[path] = content
        listed[name] = {"url": path, "bytes": len(content), "integrity": _integrity(content)}

    build = {
        "id": digest_of_all(files | {"index": index, "worker": service_worker}),
        "parts": listed,
        "languages": list(LANGUAGES),
        "pyodide": json.loads(runtime.pyodide["pyodide-lock.json"])["info"],
    }
    html = _index(index.decode(), folder, [name for name in page if name.endswith(".js")], build)
    hashes = {path: _integrity(content) for path, content in files.items()}
    kept = json.dumps({"id": build["id"], "index": html, "files": hashes})
    return {
        **files,
        **{f"licences/{name}": text for name, text in licences(runtime).items()},
        "index.html": html.encode(),
        "service-worker.js": b"const BUILD = %b;\n\n%b" % (kept.encode(), service_worker),
    }


def _index(html: str, folder: str, scripts: list[str], build: Record) -> str:
    """The server's page, with a script before its own that answers in the server's place."""
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" />'
    lines = [
        f'<script type="application/json" id="build">{json.dumps(build)}</script>',
        *(f'<link rel="modulepreload" href="static/{name}" />' for name in scripts),
        '<script type="module" src="static/js/site/main.js"></script>',
    ]
    for before, added in (("<title>", [policy]), ('<script type="module"', lines)):
        html = html.replace(before, "\n    ".join((*added, before)), 1)
    return html.replace('"static/', f'"{folder}/')


def _first_replies(own: WordChoice, chosen: Record) -> Files:
    """The page's setup, with empty boards to type on while Python is on its way."""
    files = {}
    with TemporaryDirectory() as folder:
        app = App(Saves(lambda notice: None, Path(folder, "games.sqlite3")), own, chosen)
        for lang in LANGUAGES:
            setup = app.call("GET", "/api/setup", lang=lang).json()
            blanks = [
                _blank(app, lang, game=game, lang=words)
                for game in GAMES
                for words in (LANGUAGES if GAMES[game].has_language else [lang])
            ]
            setup["blanks"] = [*filter(None, blanks)]
            files[f"setup/{lang}.json"] = json.dumps(setup, ensure_ascii=False).encode()
    return files


def _blank(app: App, ui_lang: str, **puzzle: Any) -> Record | None:
    if puzzle["game"] == app.chosen.get("game", next(iter(GAMES))):
        puzzle |= {name: app.chosen[name] for name in ("length", "tries") if name in app.chosen}
    game: Record = app.call("POST", "/api/games", json.dumps(puzzle).encode(), ui_lang).json()
    if "error" in game:  # the host's own list may have a length that other languages lack
        return None
    if "pattern" in game:  # Hangman's word is not known yet
        game |= {"pattern": "", "length": None, "opening": [game["status"]]}
    return game | {"id": None}


def _lists(own: Dictionary | None) -> bytes:
    names = ("game", "lang", "answers", "guesses")
    return json.dumps(own and {name: getattr(own, name) for name in names}).encode()


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
