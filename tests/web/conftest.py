import os
import shutil
import subprocess
import sys
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urljoin

import httpx
import pytest

from wordwit.server.service import Service
from wordwit.server.serving import Server, address, listen

# A browser trusts loopback as it does HTTPS. Under this name, it sees plain HTTP as a phone would.
NAME = "wordwit.test"
# The shell draws no window of its own, and so needs little more than half the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1",
]
# A static site draws an inert toolbar before it has a game.
READY = ".toolbar:not([inert]) .chip, .card"
PATIENCE = 120  # seconds: only a failing test waits so long
# The page tells a double tap by its timing, which must not depend on how busy this machine is.
# So taps and keys seem to come a second apart, but for the second half of a double click.
UNHURRIED = """for (const kind of ["click", "keydown"]) {
  let now = 0;
  const stamp = (event) => {
    now += event.detail > 1 ? 100 : 1000;
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  addEventListener(kind, stamp, { capture: true });
}"""


@pytest.fixture
def service():
    return Service()


class Running:
    """A real server on a loopback port."""

    def __init__(self):
        self.start(Service(), port=0)

    def use(self, service):
        self.service = self._server.service = self._server.config.app.state.service = service

    def start(self, service, port):
        listener = listen("127.0.0.1", port)
        self.url, self.port = address(listener), listener.getsockname()[1]
        self.service, self._server = service, Server(service, NAME)
        self._thread = Thread(target=self._server.run, args=([listener],))
        self._thread.start()

    def stop(self):
        while self._thread.is_alive() and not self._server.started:
            time.sleep(0.01)
        self._server.service.searches.stop()
        self._server.should_exit = True
        self._thread.join()


@pytest.fixture(scope="module")
def running():
    running = Running()
    yield running
    running.stop()


@pytest.fixture
def server(running, service):
    running.use(service)
    yield running
    running.service.searches.close()


@pytest.fixture
def client(server):
    options = {"trust_env": False, "verify": False, "timeout": PATIENCE}
    with httpx.Client(base_url=server.url, **options) as client:
        yield client


def lacking(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def build(pytestconfig):
    """Run `wordwit site`. What it fetches and compiles is kept between runs, in pytest's cache."""
    if not shutil.which("npm"):
        lacking("a static site needs Node.js and npm")
    environment = os.environ | {"WORDWIT_HOME": str(pytestconfig.cache.mkdir("wordwit"))}

    def run(folder, *options):
        command = [sys.executable, "-m", "wordwit", "site", folder, *options]
        subprocess.run(command, env=environment, check=True)
        return folder

    return run


@pytest.fixture(scope="session")
def built(build, tmp_path_factory):
    return build(tmp_path_factory.mktemp("site"))


class PlainHost(SimpleHTTPRequestHandler):
    """`python -m http.server`, except that it fails for any path that holds `server.lost`."""

    def do_GET(self):
        if self.server.lost and self.server.lost in self.path:
            return self.send_error(503)
        return super().do_GET()

    def log_message(self, *details):
        pass


@pytest.fixture
def host(built, tmp_path):
    """A copy of the static site in its `folder`, served under a path at its `url`."""
    root = tmp_path / "hosted"
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=root)) as host:
        host.folder, host.lost = shutil.copytree(built, root / "my" / "games"), None
        host.url = f"http://127.0.0.1:{host.server_port}/my/games/"
        Thread(target=host.serve_forever, args=(0.01,)).start()
        yield host
        host.shutdown()


@pytest.fixture
def backend(server):
    """What `visit` opens."""
    return server


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: Playwright keeps an event loop running in this thread."""
    names = (os.environ.get("WORDWIT_CHROMIUM", ""), *BROWSERS)
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        lacking("no browser: put chromium on PATH, or its path in WORDWIT_CHROMIUM")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, backend):
    """Open the page. The test fails on a script error, or a request to any other server.

    `beside` is a page, in whose browser this one is another tab. `path` may be a whole link.
    """
    contexts, faults = [], []

    def open_page(path="", width=1100, beside=None, insecure=False, ready=READY, **options):
        origin = backend.url.replace("127.0.0.1", NAME) if insecure else backend.url
        usual = {"locale": "en", "reduced_motion": "reduce"}
        viewport = {"width": width, "height": 720}
        if not beside:
            contexts.append(browser.new_context(viewport=viewport, **usual | options))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.add_init_script(UNHURRIED)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: urljoin(origin, "/") in sent.url or faults.append(sent))
        page.goto(urljoin(origin, path))
        page.wait_for_selector(ready, timeout=PATIENCE * 1000)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def play():
    def type_guesses(page, *guesses):
        page.keyboard.type("".join(f"{guess}\n" for guess in guesses))

    return type_guesses


@pytest.fixture
def choose():
    """Start a game with the options of these names."""

    def start(page, *names):
        if not page.locator("dialog").count():
            page.locator(":is(.toolbar, .tools) .summary").first.click()
        for name in names:
            page.get_by_role("dialog").get_by_role("radio", name=name, exact=True).check()
        page.locator("dialog .primary").click()
        page.wait_for_selector("dialog", state="detached")

    return start


@pytest.fixture
def tap_again():
    """The second half of a double tap, wherever the first one was."""

    def tap(page):
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    return tap


@pytest.fixture
def secrets(service):
    """Those of the game that changed last. Only a test can look: the page cannot."""

    def look():
        setup = max(service.saves.unfinished(), key=lambda saved: saved.changed).setup
        return setup.get("secrets") or [setup["secret"]]

    return look
