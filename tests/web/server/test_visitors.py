"""A public server: whose games each visitor sees, and how much they may ask for."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient

from wordwit.app.playing import Guess
from wordwit.app.routes.router import ROUTES
from wordwit.play import transfer
from wordwit.play.saves import Saves, visitors
from wordwit.server import public
from wordwit.server.addresses import Url
from wordwit.server.asgi import create_app
from wordwit.server.limits import Limits
from wordwit.server.public import Public, address_of
from wordwit.server.service import Service

SAVES = Path(__file__).parents[2] / "play" / "saves"
EXPORT = json.loads((SAVES / "version-1.json").read_text())


class Host:
    """A public site, and the devices that visit it."""

    def __init__(self, url=None, **allowed):
        self.reports = []
        self.saves = Saves(self.reports.append)
        self.url = url or "http://127.0.0.1/"
        shared = Public(self.saves, Limits(**allowed))
        self.app = create_app(Service(public=shared, url=url and Url.read(url)))

    def device(self, address="192.0.2.1", **options):
        return TestClient(self.app, self.url, client=(address, 1), **options)

    def rows(self, table):
        with closing(sqlite3.connect(self.saves.path)) as connection:
            return connection.execute(f"SELECT * FROM {table}").fetchall()


@pytest.fixture
def clock(monkeypatch):
    """Time all but stands still for the limits, until `now` is moved."""
    clock, creep = SimpleNamespace(now=1000.0), count(0, 1e-6)
    monkeypatch.setattr("throttled.utils.now_mono_f", lambda: clock.now + next(creep))
    monkeypatch.setattr(public, "REQUEST_SECONDS", 1000)
    return clock


def lose(device, **settings):
    game = device.post("api/games", json=settings).json()
    device.post(f"api/games/{game['id']}/guesses", json={"guess": "xylyl"})
    return device.post(f"api/games/{game['id']}/give-up").json()["id"]


def played(device):
    return device.get("api/stats").json()["played"]


def statuses(times, ask):
    return [ask().status_code for _ in range(times)]


def test_nobody_reads_moves_or_lists_the_games_of_another():
    host = Host()
    host.saves.add_finished(transfer.imported(json.dumps(EXPORT).encode()))
    ann, bob = host.device(), host.device()
    begun = ann.post("api/games", json={"daily": "2026-01-01"}).json()["id"]
    ann.post(f"api/games/{begun}/guesses", json={"guess": "crane"})
    routes = [route for route in ROUTES if "{id}" in route.path]
    assert len(routes) >= 5
    for id in (begun, lose(ann), EXPORT["games"][0]["id"]):
        for route in routes:
            body = {"guess": "moist"} if route.request is Guess else None
            reply = bob.request(route.method, route.path.format(id=id), json=body)
            assert (route.path, reply.status_code) == (route.path, 404)
    assert (played(ann), played(bob), bob.get("api/games").json()["games"]) == (1, 0, [])
    assert bob.get("api/stats/export").json()["games"] == []
    assert bob.post("api/games", json={"daily": "2026-01-01"}).json()["turns"] == 0
    assert ann.get(f"api/games/{begun}").json()["turns"] == 1
    assert (len(host.saves.finished()), host.saves.unfinished()) == (6, [])


def test_an_import_cannot_reach_another_game_by_its_id():
    host = Host()
    ann, bob = host.device(), host.device()
    id = ann.post("api/games").json()["id"]
    export = EXPORT | {"games": [EXPORT["games"][0] | {"id": id, "visitor": ""}]}
    assert bob.post("api/stats/import", json=export).json()["imported"] == 1
    assert [each.get(f"api/games/{id}").json()["state"] for each in (ann, bob)] == [
        "playing",
        "won",
    ]
    assert host.saves.finished() == []


def test_the_cookie_is_hidden_from_scripts_and_only_its_hash_is_kept():
    host = Host("https://example.org/games/")
    device = host.device()
    reply = device.get("api/setup")
    cookie, *rules = reply.headers["set-cookie"].split("; ")
    key = cookie.partition("=")[2]
    assert {"HttpOnly", "Secure", "SameSite=lax", "Path=/games/"} < set(rules)
    assert (reply.json()["public"], reply.json()["url"]) == (True, host.url)
    assert reply.headers["cache-control"] == "no-store"
    link = device.post("api/visitor/link").json()["key"]
    assert len(key) >= 32
    assert key != link
    assert [each for each in (key, link) if each.encode() in host.saves.path.read_bytes()] == []
    assert device.get("api/setup").headers["set-cookie"].startswith(cookie)


def test_only_a_cookie_that_the_server_made_counts_and_it_outlives_a_restart():
    host = Host()
    ann = host.device()
    lose(ann)
    link = ann.post("api/visitor/link").json()["key"]
    stored = [value for row in host.rows("keys") for value in row[:2]]
    for made_up in ("", "x" * 32, link, *stored):
        reply = host.device(headers={"Cookie": f"wordwit={made_up}"}).get("api/stats")
        assert reply.json()["played"] == 0
        assert reply.cookies["wordwit"] != made_up
    assert played(Host().device(cookies=ann.cookies)) == 1


@pytest.mark.parametrize(("merge", "games"), [(True, 2), (False, 1)])
def test_a_private_link_carries_games_to_another_device(merge, games):
    host = Host()
    laptop, phone = host.device(), host.device("192.0.2.2")
    lose(laptop), lose(phone)
    former = host.device(cookies=dict(phone.cookies))
    cancelled, link = (laptop.post("api/visitor/link").json() for _ in range(2))
    assert link["link"] == f"http://127.0.0.1/#/visitor/{link['key']}"
    assert phone.post("api/visitor/join", json={"key": cancelled["key"]}).status_code == 404
    for _ in range(2):
        joined = phone.post("api/visitor/join", json={"key": link["key"], "merge": merge})
        assert joined.json()["games"] == games
    lose(phone)
    assert (played(laptop), played(former), len(host.rows("games"))) == (games + 1, 0, 3)


def test_games_left_behind_can_be_gone_back_to_and_outlive_a_deletion():
    host = Host()
    laptop, phone = host.device(), host.device()
    lose(laptop), lose(phone), lose(phone)
    assert phone.post("api/visitor/back").status_code == 404
    key = laptop.post("api/visitor/link").json()["key"]
    phone.post("api/visitor/join", json={"key": key, "merge": False})
    assert (phone.get("api/visitor").json(), played(phone)) == ({"left_behind": 1}, 1)
    for route, games in [("back", 2), ("back", 1), ("delete", 2)]:
        assert phone.post(f"api/visitor/{route}").is_success
        assert played(phone) == games
    assert (phone.get("api/visitor").json(), played(laptop)) == ({"left_behind": 0}, 0)


def test_joining_takes_nothing_from_those_who_stay_and_shows_them_nothing():
    host = Host()
    ann, shared, bob = (host.device() for _ in range(3))
    lose(ann), lose(bob)
    for owner in (ann, bob):
        key = owner.post("api/visitor/link").json()["key"]
        shared.post("api/visitor/join", json={"key": key})
    assert (played(ann), played(bob), played(shared)) == (1, 2, 2)


def test_a_visitor_exports_and_deletes_everything():
    host = Host()
    laptop, phone, other = (host.device() for _ in range(3))
    lose(other)
    before = host.rows("games"), host.rows("keys")
    lose(laptop)
    key = laptop.post("api/visitor/link").json()["key"]
    phone.post("api/visitor/join", json={"key": key})
    export = phone.get("api/stats/export").json()
    assert laptop.post("api/visitor/delete").json()["deleted"] == 1
    assert (host.rows("games"), host.rows("keys"), dict(laptop.cookies)) == (*before, {})
    assert phone.post("api/visitor/join", json={"key": key}).status_code == 404
    assert played(phone) == 0
    assert phone.post("api/stats/import", json=export).json()["imported"] == 1


def test_a_private_server_has_no_visitors():
    device = TestClient(create_app(Service()), "http://127.0.0.1")
    assert device.get("api/setup").json()["public"] is False
    assert (device.post("api/visitor/delete").status_code, dict(device.cookies)) == (404, {})


def test_only_visitors_without_games_are_forgotten(monkeypatch):
    host = Host()
    player, crawler = host.device(), host.device()
    lose(player), crawler.get("api/setup")
    visitors.Visitors(host.saves).forget_idle()
    assert len(host.rows("keys")) == 2
    monkeypatch.setattr(visitors, "IDLE_DAYS", 0)
    assert played(Host().device()) == 0
    assert (len(host.rows("keys")), played(Host().device(cookies=player.cookies))) == (2, 1)


def test_trouble_with_the_file_is_told_to_the_host_alone(home):
    host = Host()
    device = host.device()
    id = lose(device)
    with closing(sqlite3.connect(host.saves.path, isolation_level=None)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        connection.execute("PRAGMA user_version = 999")
        reply = device.post("api/games")
        connection.execute(f"PRAGMA user_version = {version}")
        connection.execute("DROP TABLE lists")
    assert reply.status_code == 503
    assert str(home) not in reply.text + device.get(f"api/games/{id}").raise_for_status().text
    assert [notice.code for notice in host.reports] == ["saves-newer", "saves-damaged"]


def test_a_greedy_visitor_is_refused_and_their_classmates_are_not(clock):
    host = Host(requests=3, address_requests=7)
    greedy, mate, late = (host.device() for _ in range(3))
    assert statuses(10, lambda: greedy.get("api/setup")) == [200] * 3 + [429] * 7
    refusal = greedy.get("api/stats?ui_lang=ru")
    assert refusal.headers["retry-after"] == str(refusal.json()["error"]["retry_after"]) == "20"
    assert "Повторите" in refusal.json()["error"]["message"]
    assert statuses(3, lambda: mate.get("api/setup")) == [200] * 3
    assert statuses(2, lambda: late.get("api/setup")) == [200, 429]
    assert host.device("192.0.2.2").get("api/setup").status_code == 200
    for path in ("", "static/js/main.js", "api/health"):
        assert statuses(5, lambda path=path: greedy.get(path)) == [200] * 5
    clock.now += 20.1
    assert statuses(2, lambda: greedy.get("api/stats")) == [200, 429]


def test_a_heavy_request_counts_as_several(clock, monkeypatch):
    device = Host().device()
    device.get("api/setup")
    monkeypatch.setattr(public, "REQUEST_SECONDS", 1e-7)
    assert [device.post("api/games").status_code for _ in range(2)] == [200, 429]


def test_dropping_the_cookie_gains_nothing(clock):
    host = Host(requests=2, new_visitors=2)
    assert statuses(3, lambda: host.device().get("api/status")) == [200, 200, 429]
    assert statuses(3, lambda: host.device().get("api/setup")) == [200, 200, 429]
    assert len(host.rows("keys")) == 2
    assert host.device("192.0.2.2").get("api/setup").status_code == 200


def test_stored_games_are_limited_but_a_game_in_hand_goes_on():
    device = Host(stored_games=2).device()
    assert statuses(3, lambda: device.post("api/games")) == [200] * 3  # none had a move
    lose(device)
    id = device.post("api/games").json()["id"]
    device.post(f"api/games/{id}/guesses", json={"guess": "xylyl"})
    for refusal in (device.post("api/games"), device.post("api/stats/import", json=EXPORT)):
        assert refusal.status_code == 429
        assert "at most 2 games" in refusal.json()["error"]["message"]
    device.post(f"api/games/{id}/give-up")
    assert played(device) == 2


def test_new_games_are_limited(clock):
    host = Host(new_games=2, address_new_games=3)
    ann, bob = host.device(), host.device()
    assert statuses(3, lambda: ann.post("api/games")) == [200, 200, 429]
    assert statuses(2, lambda: bob.post("api/games")) == [200, 429]
    assert len(host.rows("games")) == 3


def test_imports_are_limited(clock):
    host = Host(import_mb=1, address_import_mb=2)

    def send(device, size):
        content, headers = json.dumps(EXPORT).ljust(size), {"Content-Type": "application/json"}
        return device.post("api/stats/import", content=content, headers=headers).status_code

    ann, bob, eve = (host.device() for _ in range(3))
    assert [each.get("api/setup").json()["import_bytes"] for each in (ann, bob)] == [10**6] * 2
    assert [send(ann, size) for size in (1_000_001, 900_000, 900_000)] == [413, 200, 429]
    assert [send(each, 900_000) for each in (bob, eve)] == [200, 429]


@pytest.mark.parametrize("route", ["games", "challenges"])
@pytest.mark.parametrize("game", ["wordle", "nerdle", "hangman"])
def test_no_daily_puzzle_is_told_before_its_day(route, game):
    device, furthest = Host().device(), datetime.now(UTC) + timedelta(hours=14)
    early = {"game": game, "daily": str(furthest.date() + timedelta(days=1))}
    assert device.post(f"api/{route}", json=early).status_code == 400
    assert device.post("api/games", json=early | {"daily": str(furthest.date())}).is_success


def test_a_home_with_many_addresses_counts_as_one():
    assert address_of("2001:db8::1") == address_of("2001:db8::ffff") != address_of("2001:db8:1::1")
    assert address_of("::ffff:192.0.2.1") == address_of("192.0.2.1") != address_of("192.0.2.2")


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[3] / "docs" / "hosting.md").read_text("utf-8")
    for name, amount in vars(Limits()).items():
        assert f"`{name.replace('_', '-')}={amount}`" in manual
