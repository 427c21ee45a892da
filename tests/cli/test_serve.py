import json
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
import segno

from wordwit.play.saves import Saves
from wordwit.server import addresses, server

PATIENCE = 600  # seconds: the engine may have to be compiled


@contextmanager
def serving(*options):
    """The process, and a client of it."""
    command = [sys.executable, "-m", "wordwit", "serve", "--port", "0", "--no-browser", "--json"]
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE) as process:
        try:
            url = json.loads(process.stdout.readline())["url"]
            assert url.startswith("http://127.0.0.1:")
            settings = {"trust_env": False, "verify": False, "timeout": PATIENCE}
            with httpx.Client(base_url=url, **settings) as client:
                yield process, client
        finally:
            process.terminate()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGHUP")
def test_serve_passes_its_options_to_the_page_and_stops_cleanly_with_its_terminal(home):
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # in case the tests run under nohup
    with serving("--lang", "bg", "--length", "6") as (process, client):
        signal.signal(signal.SIGHUP, before)
        chosen, game = client.get("api/setup").json()["chosen"], client.post("api/games").json()
        assert (home / "games.sqlite3-wal").exists()
        process.send_signal(signal.SIGHUP)
        assert process.wait(PATIENCE) == 0
    assert chosen == {"game": "wordle", "lang": "bg", "length": 6}
    assert not (home / "games.sqlite3-wal").exists()
    assert Saves(print).get(game["id"])


def test_a_public_server_behind_a_proxy():
    options = ["--public", "--trust-proxy", "127.0.0.0/8", "--limit", "new-visitors=1"]
    with serving(*options) as (_, client):

        def newcomer(forwarded):
            client.cookies.clear()
            return client.get("api/setup", headers={"X-Forwarded-For": forwarded}).status_code

        # The proxy appends the true address to whatever the visitor claims.
        claims = ["192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2"]
        assert [newcomer(claim) for claim in claims] == [200, 429, 200]
        # The solver's process finds this visitor's game, in their language, and for them alone.
        hint = f"api/games/{client.post('api/games').json()['id']}/hint?ui_lang=ru"
        assert re.search("[а-я]", client.get(hint).raise_for_status().json()["messages"][0])
        client.cookies.clear()
        assert client.get(hint).status_code == 404


@pytest.fixture
def served(monkeypatch):
    """The servers that the command would have run."""
    calls = []
    monkeypatch.setattr(server, "serve", lambda *arguments: calls.append(arguments))
    return calls


def test_no_proxy_is_trusted_unless_it_is_named(wordwit, served):
    output = wordwit("serve", "--port", 0, "--public", "--url", "https://example.org/w").output
    assert "https://example.org/w/" in output
    assert "add --trust-proxy" in output
    site, _, host, proxies = served[0]
    assert not server.Server(site, host, proxies).config.proxy_headers


def test_a_phone_gets_an_address_and_its_qr_code(wordwit, served, monkeypatch):
    url = addresses.Url.at("192.168.1.7", 8765)
    monkeypatch.setattr(addresses, "network_urls", lambda listener: [url])
    output = wordwit("serve", "--port", 0, "--no-browser").stdout
    assert f"open {url}" in output
    lines = [line for line in output.splitlines() if "█" in line or "▀" in line]
    dark = [[char not in light for char in line] for line in lines for light in ("█▀", "█▄")]
    assert dark[:-1] == [list(row) for row in segno.make_qr(str(url)).matrix_iter()]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--limit requests=5", "needs --public"),
        ("--public --limit request=5", "solver-seconds"),
        ("--public --limit requests=0", "1 or more"),
        ("--public --limit requests=nan", "1 or more"),
        ("--trust-proxy *", "not an IP address"),
        ("--url example.org", "https://example.org/"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(wordwit, served, options, cause):
    result = wordwit("serve", "--port", 0, "--no-browser", *options.split())
    assert (result.exit_code, served) == (2, [])
    assert cause in result.stderr


def test_a_public_server_does_not_start_without_its_file(wordwit, served, home):
    home.write_text("a file is in the way")
    result = wordwit("serve", "--port", 0, "--public", "--json")
    assert (result.objects[0]["error"]["code"], served) == ("file-error", [])


def test_a_port_in_use_is_refused_only_if_it_was_asked_for(wordwit, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = wordwit("serve", "--port", port, "--no-browser", "--json")
        assert (result.exit_code, result.objects[0]["error"]["code"]) == (2, "port-in-use")
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != port
