"""With WORDWIT_BACKEND=site, the page's tests run against the static site."""

import base64
import os

import pytest
from playwright.sync_api import Page, expect

from wordwit.play.saves import Saves

STORED_GAMES = """async () => {
  const done = (asked) => new Promise((tell) => (asked.onsuccess = () => tell(asked.result)));
  const [{ name }] = await indexedDB.databases();
  const store = (await done(indexedDB.open(name))).transaction("games").objectStore("games");
  const bytes = (await done(store.get("files")))["games.sqlite3"];
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""

if os.environ.get("WORDWIT_BACKEND") == "site":

    @pytest.fixture
    def backend(host, server, monkeypatch, request):
        """A test runs until it meddles with the server or its connection, which a site lacks."""

        def skip(*details, **options):
            pytest.skip("the rest is about a server")

        if request.node.get_closest_marker("served"):
            skip()
        host.lost = "service-worker.js"  # or every test would download everything
        expect.set_options(timeout=60_000)  # Python starts anew in each page
        monkeypatch.setattr(Page, "route", skip)
        monkeypatch.setattr(server, "stop", skip)
        monkeypatch.setattr(server, "use", skip)
        return host

    @pytest.fixture
    def secrets(browser, tmp_path):
        def look():
            copy = tmp_path / "copy.sqlite3"
            copy.write_bytes(base64.b64decode(browser.contexts[0].pages[0].evaluate(STORED_GAMES)))
            setup = max(Saves(print, copy).unfinished(), key=lambda saved: saved.changed).setup
            return setup.get("secrets") or [setup["secret"]]

        return look
