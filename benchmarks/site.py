"""What the static site costs a phone-sized Chromium: `python benchmarks/site.py`.

It builds the site and serves it on loopback, with gzip for text, counting the bytes of each reply.
To tell what a step needs, the host holds back the files that come later. Times are the page's own,
from a key or a navigation until the coloured row is drawn. Each return visit starts a new browser.
"""

import argparse
import gzip
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any, ClassVar

from playwright.sync_api import Page, Playwright, sync_playwright
from processes import WORDWIT

from wordwit import score
from wordwit.words.bundled import bundled_answers

WORDS = bundled_answers("en", 5)
OPENERS = ("adieu", "audio", "crane", "house", "raise", "stare")
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Each new row of marks, with when it was drawn and when Enter was last pressed.
WATCH = """window.replies = [];
let entered;
addEventListener("keydown", (event) => event.key === "Enter" && (entered = event.timeStamp), true);
new MutationObserver(() => {
  const row = document.querySelector(".row[data-fresh]");
  if (!row || row.counted) return;
  row.counted = true;
  replies.push({ entered, drawn: performance.now() });
}).observe(document, { childList: true, subtree: true });"""
ADVISE = """async (row) => {
  const { post } = await import(document.querySelector("[href$='/js/api.js']").href);
  const start = performance.now();
  await post("suggest", { rows: [row] });
  return (performance.now() - start) / 1000;
}"""


class Host(SimpleHTTPRequestHandler):
    sent: ClassVar[list[int]] = []
    gates: ClassVar[dict[str, Event]] = {"/parts/": Event(), "/service-worker.js": Event()}

    def do_GET(self) -> None:
        for prefix, gate in self.gates.items():
            if self.path.startswith(prefix):
                gate.wait()
        path = Path(self.translate_path("/index.html" if self.path == "/" else self.path))
        content = path.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Cache-Control", "max-age=600")  # as GitHub Pages has it
        if path.suffix not in (".bin", ".png"):
            content = gzip.compress(content, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.sent.append(len(content))
        self.wfile.write(content)

    def log_message(self, *details: Any) -> None:
        pass


@contextmanager
def visit(playwright: Playwright, profile: Path, url: str) -> Iterator[Page]:
    names = (os.environ.get("WORDWIT_CHROMIUM", ""), "chromium-headless-shell", "chromium")
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=next(filter(None, map(shutil.which, names))),
        args=FLAGS,
        viewport={"width": 390, "height": 760},
        is_mobile=True,
        locale="en",
    ) as browser:
        page = browser.pages[0]
        page.set_default_timeout(120_000)
        page.add_init_script(WATCH)
        page.goto(url)
        page.wait_for_selector(".keys")
        yield page


def play(page: Page, word: str) -> dict[str, float]:
    page.keyboard.type(word + "\n")
    return reply(page)


def reply(page: Page) -> dict[str, float]:
    page.wait_for_function("() => replies.length", polling=100)
    return page.evaluate("replies.pop()")


def advise(page: Page, dice: Random) -> float:
    opener = dice.choice(OPENERS)
    return page.evaluate(ADVISE, f"{opener}:{score(opener, dice.choice(WORDS))}")


def show_bytes(step: str) -> None:
    print(f"bytes {step}: {sum(Host.sent):,}", flush=True)


def show_times(what: str, seconds: list[float]) -> None:
    figures = f"median {median(seconds):.3f} s, worst {max(seconds):.3f}"
    print(f"{what}: {figures}, of {len(seconds)}", flush=True)


def measure(playwright: Playwright, profile: Path, url: str, visits: int, positions: int) -> None:
    dice = Random(0)
    words = iter(dice.sample(WORDS, len(WORDS)))
    with visit(playwright, profile, url) as page:
        page.keyboard.type("crane\n")
        page.wait_for_selector(".draft:has-text('crane')")
        show_bytes("before the board takes typing")
        opened = page.evaluate("performance.now()")
        Host.gates["/parts/"].set()
        waited = reply(page)["drawn"] - opened
        show_bytes("before the first reply")
        show_times("first visit, from then to the reply", [waited / 1000])
        advise(page, dice)
        show_bytes("with the assistant")
        Host.gates["/service-worker.js"].set()
        page.wait_for_function("() => navigator.serviceWorker.controller", polling=500)
        show_bytes("with everything kept for offline use")

    returns, moves, firsts = [], [], []
    for _visit in range(visits):
        with visit(playwright, profile, url) as page:
            returns.append(play(page, next(words))["drawn"] / 1000)
            for _move in range(5):
                page.wait_for_timeout(500)
                times = play(page, next(words))
                moves.append((times["drawn"] - times["entered"]) / 1000)
            firsts.append(advise(page, dice))
    show_times("return visit, to the first reply", returns)
    show_times("a move after that", moves)
    show_times("first advice of a visit, which starts the solver", firsts)

    with visit(playwright, profile, url) as page:
        advise(page, dice)
        show_times("second move of advice", [advise(page, dice) for _ in range(positions)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--positions", type=int, default=40)
    options = parser.parse_args()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder, "site")
        # One game must outlast all the visits.
        subprocess.run([*WORDWIT, "site", site, "--tries", "0"], check=True, capture_output=True)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=site)) as host:
            Thread(target=host.serve_forever, daemon=True).start()
            url = f"http://127.0.0.1:{host.server_port}/"
            measure(playwright, Path(folder, "profile"), url, options.visits, options.positions)
            host.shutdown()


if __name__ == "__main__":
    main()
