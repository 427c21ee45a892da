"""The names and paths by which a server is reached."""

import socket
from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient

from wordwit.errors import BadInput
from wordwit.server.addresses import Url, network_urls
from wordwit.server.asgi import create_app
from wordwit.server.service import Service


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("HTTPS://Example.org:443/a/b", "https://example.org/a/b/"),
        ("http://[2001:db8::1]:8080", "http://[2001:db8::1]:8080/"),
        ("https://пример.example/", "https://xn--e1afmkfd.example/"),
    ],
)
def test_an_address_is_spelled_as_a_browser_spells_it(text, url):
    assert str(Url.read(text)) == url


@pytest.mark.parametrize(
    "text",
    ["", "example.org", "ftp://a", "http://", "http://a:b", "http://u@a", "http://a/?b", "http://[",
     "http://a/b;c", "http://a/../b", "http://a b", "http://a..b", "http://a/api"],
)  # fmt: skip
def test_what_is_no_address_is_refused(text):
    with pytest.raises(BadInput, match="bad-url"):
        Url.read(text)


@pytest.mark.parametrize("base", ["http://example.org/games/", "http://127.0.0.1:8765/"])
def test_a_proxy_may_pass_on_the_prefix_and_the_name_or_neither(base):
    app = create_app(Service(url=Url.read("https://example.org/games")))
    proxy = TestClient(app, base, headers={"Origin": "https://example.org"}, follow_redirects=False)
    paths = ("", "static/js/main.js", "api/setup")
    assert [proxy.get(path).status_code for path in paths] == [200] * 3
    assert proxy.post("api/games").status_code == 200
    assert proxy.get("http://example.org/games").headers["location"] == "/games/"
    for foreign in ({"Origin": "https://other.example"}, {"Sec-Fetch-Site": "cross-site"}):
        assert proxy.get("api/stats", headers=foreign).status_code == 403


@pytest.mark.parametrize(
    ("name", "status"),
    [("den", 200), ("den.local", 200), ("den.school.example", 200), ("den.other.example", 403)],
)
def test_the_machine_answers_to_its_own_name(monkeypatch, name, status):
    monkeypatch.setattr(socket, "gethostname", lambda: "Den.school.example")
    reply = TestClient(create_app(Service(), "0.0.0.0"), f"http://{name}:8765").get("/")
    assert reply.status_code == status
    assert status == 200 or "--url" in reply.text


def test_a_phone_is_given_the_likeliest_address(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.5", "eth1": "169.254.0.9"}
    cards |= {"down": "192.168.9.9", "wlan0": "192.168.1.7"}
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=cards[name])] for name in cards
    }
    states = {name: SimpleNamespace(isup=name != "down") for name in cards}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: entries)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)

    def names(host):
        listener = SimpleNamespace(family=socket.AF_INET, getsockname=lambda: (host, 8765))
        return [url.name for url in network_urls(listener)]

    assert names("0.0.0.0") == ["192.168.1.7", "10.0.0.5", "172.17.0.1"]
    assert (names("10.0.0.5"), names("127.0.0.1")) == (["10.0.0.5"], [])


def test_links_made_on_the_machine_itself_name_its_network_address():
    app = create_app(Service(nearby=Url.at("192.0.2.7", 8765)))
    for base, shared in [("localhost", "192.0.2.7:8765"), ("192.0.2.9:81", "192.0.2.9:81")]:
        setup = TestClient(app, f"http://{base}").get("api/setup").json()
        assert setup["url"] == f"http://{shared}/"
