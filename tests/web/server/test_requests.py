"""Requests that are foreign, malformed or too large."""

import json
import re
from contextlib import closing
from dataclasses import fields
from http.client import HTTPConnection
from pathlib import Path

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wordwit.app.advising import Advise
from wordwit.app.playing import Deal
from wordwit.app.routes import bodies
from wordwit.app.routes.advice_routes import ReadText
from wordwit.app.routes.router import ROUTES
from wordwit.errors import BadInput
from wordwit.server import visitor_routes
from wordwit.server.asgi import create_app
from wordwit.server.page_files import PAGE

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8765"}, 200),
        ({"Host": "[::1]:8765", "Origin": "http://[::1]:8765"}, 200),
        ({"Sec-Fetch-Site": "same-origin"}, 200),
        ({"Host": "rebound.example:8765"}, 403),
        ({"Host": "127.0.0.1.example"}, 403),
        ({"Host": ""}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_only_the_page_itself_is_served(client, service, headers, status):
    assert client.post("/api/games", json={}, headers=headers).status_code == status
    assert len(service.saves.unfinished()) == (status == 200)


@pytest.mark.parametrize("path", ["/", "/static/js/main.js", "/api/setup", "/nowhere"])
def test_every_reply_carries_the_policy(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_scripts_and_styles_are_cached_for_good_under_their_version(client):
    index = client.get("/")
    files = re.findall(r'"(\S+\.(?:js|css))"', index.text)
    assert (index.headers["cache-control"], len(files) > 5) == ("no-cache", True)
    assert all("immutable" in client.get(file).headers["cache-control"] for file in files)
    assert client.get(f"{files[0]}.gone").headers["cache-control"] == "no-cache"


@pytest.mark.parametrize("path", ["%2e%2e/app.py", "..%2fapp.py", "js/%00", "js"])
def test_only_the_files_of_the_page_are_served(client, path):
    assert client.get(f"/static/{path}").json()["error"]["code"] == "not-found"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "JSON object"),
        ("[]", "JSON object"),
        ("[" * 50_000, "JSON object"),
        ('{"words": "words.txt"}', "no field “words”"),
        ('{"loaded": {}}', "no field “loaded”"),
        ('{"theme": {"name": "own", "lang": "en", "words": ["a"]}}', "“theme”"),
        ('{"length": "5"}', "“length”"),
        ('{"boards": true}', "“boards”"),
        ('{"tries": 1e99}', "“tries”"),
        ('{"level": "harder"}', "“level”"),
        ('{"daily": "\\ud800"}', "“daily”"),
        ('{"game": "hangman", "theme": "../en/animals"}', "will not do for theme"),
        ('{"length": 12}', "from 4 to 11"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_body_is_refused_by_name(client, content, cause):
    reply = client.post("/api/games", content=content, headers=JSON)
    assert reply.status_code == 400
    assert cause in reply.json()["error"]["message"]


def test_other_refusals(client):
    large = b" " * (bodies.MOST_BYTES + 1)
    replies = [
        client.post("/api/games", content=large, headers=JSON),
        client.post("/api/games", content=iter([large]), headers=JSON),
        client.post("/api/games", content="{}", headers={"Content-Type": "text/plain"}),
        client.post("/api/suggest", json={"rows": ["crane:BBBBB"] * 101}),
        client.post("/api/games/unknown/guesses", json={}),
        client.post("/api/stats/import", json={"games": []}),
        client.get("/api/stats?length=five"),
        client.get("/api/games/unknown"),
        client.delete("/api/stats"),
    ]
    assert [reply.status_code for reply in replies] == [413, 413, 400, 400, 400, 400, 400, 404, 405]


def test_a_refusal_reaches_a_proxy_that_sends_all_first_and_then_closes(server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as proxy:
        proxy.request("POST", "/api/games", b" " * 30_000_000, JSON | {"Connection": "close"})
        assert proxy.getresponse().status == 413


def test_headers_without_end_are_cut_off(client):
    with pytest.raises(httpx.TransportError):
        client.get("/api/health", headers={"Cookie": "x" * 2_000_000})


def test_a_word_list_may_be_longer_than_other_lists():
    def read(past):
        return bodies.from_body(Advise, json.dumps({"past": past}).encode()).past

    assert read(["crane"] * bodies.MOST_WORDS).text.count("crane") > 10_000
    for past in (["crane"] * (bodies.MOST_WORDS + 1), ["crane", 5], ["\ud800"], "a-file.txt"):
        with pytest.raises(BadInput, match="past"):
            read(past)


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_no_body_breaks_the_server(client, data):
    shapes = {
        "games": Deal,
        "challenges": Deal,
        "row": ReadText,
        "paste": ReadText,
    }
    path = data.draw(st.sampled_from(sorted(shapes)))
    names = st.sampled_from([field.name for field in fields(shapes[path])])
    likely = st.sampled_from(["hangman", "ru", "fib", "crane", "crane:GGGGG", "🟩🟩", ["a:b"], []])
    values = likely | st.none() | st.booleans() | st.integers(-1, 9) | st.text(st.characters())
    body = data.draw(st.dictionaries(names, values, max_size=3))
    reply = client.post(f"/api/{path}", content=json.dumps(body), headers=JSON)
    assert reply.status_code == 200 or reply.json()["error"]["message"]


def test_the_manual_lists_every_route(service):
    manual = (Path(__file__).parents[3] / "docs" / "web-api.md").read_text("utf-8")
    routes = [each for each in create_app(service).routes if re.fullmatch(r"/api[\w/]+", each.path)]
    served = {f"{min(route.methods - {'HEAD'})} {route.path}" for route in routes}
    served |= {f"{route.method} {route.path}" for route in ROUTES}
    served |= {f"{method} {path}" for path, (method, _) in visitor_routes.ROUTES.items()}
    assert set(re.findall(r"`((?:GET|POST) /api\S*)`", manual)) == served


@pytest.mark.parametrize("lang", ["ru", "bg"])
def test_every_label_of_the_page_is_translated(client, lang):
    messages = client.get(f"/api/setup?ui_lang={lang}").json()["messages"]
    scripts = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.js"))
    labels = set(re.findall(r'\b(?:_|ngettext)\(\s*"([^"]+)"', scripts))
    assert len(labels) > 100
    assert labels <= messages.keys()
