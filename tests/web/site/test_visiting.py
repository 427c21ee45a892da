"""The static site in a real browser, from a plain host."""

import json
import os

import pytest
from playwright.sync_api import expect

from wordwit.app.routes import App
from wordwit.play.saves import Saves

CRUMB = "#/play/BBB7-Y38M-X6PW"
POST = """async ([path, body]) => {
  const { post } = await import(document.querySelector("[href$='/js/api.js']").href);
  return post(path, body);
}"""
QUESTIONS = [
    ("suggest", {"rows": ["crane:BYBBY"]}),
    ("suggest", {"game": "hangman", "lang": "bg", "pattern": "_а__а__", "misses": "о"}),
    ("suggest", {"lang": "ru", "rows": ["слово:BYBBB"], "rule": "hard"}),
    ("suggest", {"game": "nerdle", "rows": ["48-32=16:BYBYBGYB"]}),
    ("suggest", {"boards": 2, "rows": ["crane:BYBBY/GBBBB"]}),
    ("suggest", {"lies": 1, "rows": ["crane:BYBBY", "tired:YBYGB"]}),
    ("suggest", {"lies": "every-row", "rows": ["crane:BYBBY", "tired:YBYGB"]}),
    ("suggest", {"absurd": True, "rows": ["crane:BBBBB"]}),
    ("review", {"guesses": ["crane", "moist", "crumb"]}),
    ("past", {"past": ["crane, moist", "crumb"]}),
]
thorough = pytest.mark.skipif(
    os.environ.get("WORDWIT_BACKEND") != "site", reason="slow: set WORDWIT_BACKEND=site"
)
expect.set_options(timeout=45_000)


@pytest.fixture
def backend(host):
    return host


def marked(page):
    return page.locator(".board .row:has([data-mark])")


def kept_offline(page):
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=100, timeout=0)


def reopen(page):
    page.reload()
    page.wait_for_selector(".toolbar:not([inert]) .chip")


def assert_same_advice(page, questions):
    def rounded(reply):  # a logarithm's last digit depends on the platform
        return json.loads(json.dumps(reply), parse_float=lambda text: round(float(text), 9))

    app = App(Saves(print))
    for path, body in questions:
        wanted = app.call("POST", f"/api/{path}", json.dumps(body).encode()).json()
        assert rounded(page.evaluate(POST, [path, body])) == rounded(wanted)


def test_a_guess_waits_for_python_and_then_all_works_offline(visit, host, play):
    host.lost = "wasm"
    page = visit(width=390, ready=".keys")
    play(page, "crane")
    expect(page.locator(".draft")).to_have_text("CRANE")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.lost = None
    page.on("dialog", lambda leaving: leaving.accept())
    page.reload()
    expect(marked(page)).to_have_text(["CRANE"])
    expect(page.locator("#toast")).to_contain_text("A private window forgets them")

    kept_offline(page)
    host.lost = "/"
    page.context.set_offline(True)
    reopen(page)
    expect(marked(page)).to_have_text(["CRANE"])
    page.goto(host.url + CRUMB)
    expect(page.locator(".summary")).to_contain_text("Challenge")
    play(page, "crump")
    expect(marked(page)).to_have_text(["CRUMP"])
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".bubble.advice")).to_contain_text("CRUMB")
    page.keyboard.press("Enter")
    expect(page.locator(".ending")).to_contain_text("You won in 2")
    assert_same_advice(page, QUESTIONS[:2])
    page.get_by_role("link", name="Statistics").click()
    expect(page.locator(".offline")).to_contain_text("Everything works offline")


def test_two_tabs_lose_no_move_even_over_plain_http(visit):
    first = visit(insecure=True)
    second = visit(beside=first, insecure=True)
    # Both tabs deal and move at once, as fast as they can.
    race = f"""() => void (window.played = (async (post) => {{
      for (let count = 0; count < 8; count++) {{
        const {{ id }} = await post(["games", {{ tries: 0 }}]);
        await post([`games/${{id}}/give-up`, {{}}]);
      }}
    }})({POST}))"""
    for page in (first, second):
        page.evaluate(race)
    for page in (first, second):
        page.evaluate("played")
    first.get_by_role("link", name="Statistics").click()
    expect(first.locator(".figures dd").first).to_have_text("16")
    expect(first.locator(".offline")).to_contain_text("needs an https address")


@thorough
def test_advice_is_the_terminals(visit):
    assert_same_advice(visit(), QUESTIONS)


@thorough
def test_a_search_holds_up_no_move_and_can_be_stopped(visit, play):
    page = visit(CRUMB)
    assert_same_advice(page, QUESTIONS[:1])
    search = """async () => {
      const { post } = await import(document.querySelector("[href$='/js/api.js']").href);
      window.stopper = new AbortController();
      const asked = { rows: ["qajaq:BBBBB"], top: 50 };
      post("suggest", asked, stopper.signal).then(() => (window.finished = true), () => {});
    }"""
    page.evaluate(search)
    play(page, "crane")
    expect(marked(page)).to_have_count(1)
    with page.workers[-1].expect_event("close"):
        page.evaluate("stopper.abort()")
    assert not page.evaluate("window.finished")
    assert_same_advice(page, QUESTIONS[:1])


@thorough
def test_a_new_build_takes_over_whole_or_not_at_all(visit, host, build, play, tmp_path):
    update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const coming = registration.installing;
      while (coming && !["activated", "redundant"].includes(coming.state)) {
        await new Promise((resolve) => (coming.onstatechange = resolve));
      }
    }"""
    page = visit(CRUMB)
    play(page, "crane")
    expect(marked(page)).to_have_count(1)
    kept_offline(page)
    (tmp_path / "words.txt").write_text("кот\nкит\nток\n", "utf-8")
    build(host.folder, "--words", tmp_path / "words.txt", "--ui-lang", "en")
    assert not any(b"words.txt" in path.read_bytes() for path in host.folder.rglob("*.json"))

    host.lost = "core-"
    page.evaluate(update)
    reopen(page)
    expect(marked(page)).to_have_count(1)
    host.lost = None
    page.evaluate(update)
    host.lost = "/"
    assert_same_advice(page, QUESTIONS[:1])  # an open tab still has its own build
    newer = visit(beside=page)
    expect(newer.locator(".summary")).to_contain_text("3 letters")
    assert newer.evaluate(POST, ["suggest", {"lang": "ru", "length": 3}])["remaining"] == 3
    expect(newer.locator(".offer")).to_have_text("You have 1 unfinished game")

    last = page.context.new_page()
    page.close()
    newer.close()
    last.goto(host.url)
    expect(last.locator(".toolbar:not([inert]) .summary")).to_contain_text("3 letters")
    assert len(last.evaluate("caches.keys()")) == 1


@thorough
def test_it_says_what_is_not_there_offline(visit, host):
    host.lost = "words-bg"
    page = visit()
    page.get_by_role("link", name="Statistics").click()
    expect(page.locator(".offline")).to_contain_text("word lists (Български)")
    with pytest.raises(Exception, match=r"could not be downloaded: word lists \(Български\)"):
        page.evaluate(POST, ["games", {"lang": "bg"}])
    host.lost = None
    assert page.evaluate(POST, ["games", {"lang": "bg"}])["lang"] == "bg"


@thorough
def test_a_move_that_finds_no_room_is_refused_and_can_be_made_again(visit, host, play):
    host.lost = "service-worker.js"
    page = visit(CRUMB)
    browser = page.context.new_cdp_session(page)
    origin = {"origin": page.evaluate("origin")}
    browser.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page.wait_for_timeout(31_000)  # for so long, Chromium trusts its last look at the free space
    play(page, "crane")
    expect(page.get_by_role("alert")).to_contain_text("no room left")
    expect(marked(page)).to_have_count(0)
    browser.send("Storage.overrideQuotaForOrigin", origin)
    page.get_by_role("button", name="Try again").click()
    expect(marked(page)).to_have_count(1)
    reopen(page)
    expect(marked(page)).to_have_count(1)


@thorough
def test_without_storage_it_plays_on_and_says_so(visit, host, play):
    (storage,) = host.folder.glob("page-*/js/site/storage.js")
    forbid = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
    storage.write_text(storage.read_text("utf-8") + forbid, "utf-8")
    page = visit(CRUMB)
    play(page, "crane", "crumb")
    expect(page.locator(".ending")).to_contain_text("You won in 2")
    expect(page.locator("#notices")).to_contain_text("your games end with this page")


@thorough
def test_games_go_to_the_terminal_and_back(visit, wordwit, tmp_path):
    page = visit()
    game = page.evaluate(POST, ["games", {"lang": "ru"}])
    page.evaluate(POST, [f"games/{game['id']}/give-up", {}])
    page.get_by_role("link", name="Statistics").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    wordwit("stats", "--import", download.value.path())
    wordwit("play", "--daily", "2025-03-01", "--tries", "6", input="crane\n/giveup\n")
    wordwit("play", "--seed", "1", input="crane\n/giveup\n")
    wordwit("stats", "--export", tmp_path / "both.json")
    played = wordwit("stats", "--json").objects[0]["played"]
    assert played > 1
    page.locator("[type=file]").set_input_files(tmp_path / "both.json")
    expect(page.locator(".figures dd").first).to_have_text(str(played))
