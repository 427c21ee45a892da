import json
import pickle
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from itertools import combinations, product
from types import SimpleNamespace

import httpx
import psutil
import pytest
import segno
from starlette.testclient import TestClient

from wordwit.play.saves import Saves
from wordwit.server import addresses, serving
from wordwit.server.asgi import create_app
from wordwit.server.search_pool import SearchPool

PATIENCE = 120  # seconds: only a failing test waits so long


@contextmanager
def running(*options):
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
    with running("--lang", "bg", "--length", "6") as (process, client):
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
    with running(*options) as (_, client):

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


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_the_solvers_process_ends_with_the_server(name, capfd):
    with running("--public") as (process, client):
        client.post("api/suggest", json={"game": "hangman", "pattern": "_a_a_a"}).raise_for_status()
        assert max(child.nice() for child in psutil.Process(process.pid).children()) > 0
        process.send_signal(getattr(signal, name))
        process.communicate(timeout=PATIENCE)  # its children hold the same pipe
    assert name == "SIGKILL" or capfd.readouterr().err == ""


@pytest.fixture
def served(monkeypatch):
    """The servers that the command would have run."""
    calls = []
    monkeypatch.setattr(serving, "serve", lambda *arguments: calls.append(arguments))
    return calls


def test_no_proxy_is_trusted_unless_it_is_named(wordwit, served):
    output = wordwit("serve", "--port", 0, "--public", "--url", "https://example.org/w").output
    assert "https://example.org/w/" in output
    assert "add --trust-proxy" in output
    service, _, host, proxies = served[0]
    assert not serving.Server(service, host, proxies).config.proxy_headers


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
        monkeypatch.setattr(serving, "USUAL_PORT", port)
        with serving.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != port


@pytest.mark.parametrize(
    ("system", "options", "remote"),
    [("nfs4", "rw", True), ("NTFS", "rw,remote", True), ("ext4", "rw", False)],
)
def test_a_network_folder_gets_no_log(wordwit, served, home, monkeypatch, system, options, remote):
    folder = home.resolve()
    mounts = [(folder.anchor, "ext4", ""), (folder, system, options), (folder / "x", "nfs", "")]
    listed = [SimpleNamespace(mountpoint=str(at), fstype=fs, opts=opts) for at, fs, opts in mounts]
    monkeypatch.setattr("psutil.disk_partitions", lambda all: listed)
    wordwit("serve", "--port", 0, "--no-browser")
    server = serving.Server(served[0][0])
    server.service.saves.finished()
    assert (home / "games.sqlite3-wal").exists() != remote


LISTS = {
    "answers.csv": "Word,Note\nshame,\nshape,\nsh4re,a slip\nshare,\nshade,\ncrane,\n",
    "words.txt": "кошка\nложка\nмышка\nвилка\n",
}
OPTIONS = [
    ["", "--public", "--public --limit solver-seconds=none"],
    [
        "",
        "--answers answers.csv",
        "--words words.txt",
        "--game nerdle --length 5",
        "--game hangman",
    ],
    ["", "--url http://localhost/games/"],
    ["", "--trust-proxy 127.0.0.1"],
    ["", "--ui-lang bg --colour-blind"],
    ["", "--tries 3"],
]


def pairwise(options):
    """Rows in which each two choices of different options meet at least once."""
    pairs = {row: set(combinations(enumerate(row), 2)) for row in product(*options)}
    unmet = set().union(*pairs.values())
    while unmet:
        row = max(pairs, key=lambda row: len(pairs[row] & unmet))
        unmet -= pairs[row]
        yield " ".join(filter(None, row))


def play_with_a_hint_and_a_review(client):
    def ask(path, body=None):
        reply = client.request("GET" if body is None else "POST", f"api/{path}", json=body)
        assert reply.is_success, reply.text
        return reply.json()

    chosen = ask("setup")["chosen"]
    names = {"game", "lang", "length"} | ({"tries"} if chosen.get("game") != "hangman" else set())
    game = ask("games", {name: chosen[name] for name in names & chosen.keys()})
    at = f"games/{game['id']}"
    assert ask(f"{at}/guesses", {"guess": ask(f"{at}/hint")["guess"]})["move"]["accepted"]
    if ask(at)["state"] == "playing":
        ask(f"{at}/give-up", {})
    assert game["game"] == "hangman" or ask(f"{at}/review")
    assert ask("stats")["played"] == 1


@pytest.mark.parametrize("options", list(pairwise(OPTIONS)))
def test_options_work_together(options, wordwit, served, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in LISTS.items():
        (tmp_path / name).write_text(content, "utf-8")

    def as_if_apart(solver, search, *arguments):
        return run(threads, pickle.loads(pickle.dumps(search)), *arguments)

    run, threads = SearchPool.run, SearchPool()
    monkeypatch.setattr(SearchPool, "run", as_if_apart)
    assert wordwit("serve", "--port", 0, "--no-browser", *options.split()).exit_code == 0
    service = served[0][0]
    play_with_a_hint_and_a_review(
        TestClient(create_app(service), str(service.url or "http://localhost"))
    )
