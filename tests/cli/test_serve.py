import json
import socket
import subprocess
import sys

import httpx

from wordwit.web import server


def test_serve_says_where_it_is_and_passes_its_options_to_the_page():
    options = ["--port", "0", "--no-browser", "--json", "--lang", "bg", "--length", "6"]
    command = [sys.executable, "-m", "wordwit", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            url = json.loads(process.stdout.readline())["url"]
            setup = httpx.get(f"{url}api/setup", trust_env=False, timeout=60).json()
        finally:
            process.terminate()
    assert url.startswith("http://127.0.0.1:")
    assert setup["chosen"] == {"game": "wordle", "lang": "bg", "length": 6}


def test_a_port_in_use_is_refused_only_if_it_was_asked_for(wordwit, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = wordwit("serve", "--port", port, "--no-browser", "--json")
        assert (result.exit_code, result.objects[0]["error"]["code"]) == (2, "port-in-use")
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] != port
