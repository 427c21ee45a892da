"""Play a game and take advice in Firefox and WebKit: `python tools/page/browsers.py [NAME...]`.

It needs `firefox` and `WebKitWebDriver` on PATH, and WebKit needs a display, which `xvfb-run` can
give it. Playwright drives only its own builds of these two, so they are spoken to directly.
"""

import argparse
import base64
import json
import shutil
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import DEVNULL
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from serving import CHALLENGE, GUESSES, hosted, running, served

PATIENCE = 60  # seconds
ENTER = "\ue007"
# Each WebDriver command's name in Firefox's own protocol, and its route in the standard one.
ROUTES = {
    "Navigate": ("POST", "url"),
    "Back": ("POST", "back"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "TakeScreenshot": ("GET", "screenshot"),
}
FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,  # it has nothing to fetch but the page
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
UNSEEN = {"stdout": DEVNULL, "stderr": DEVNULL}

Send = Callable[..., Any]


class Failure(Exception):
    pass


def awaited(what: str, look: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError, httpx.ConnectError):
            if found := look():
                return found
        time.sleep(0.1)
    raise Failure(f"waited in vain for {what}")


def program(*names: str) -> str:
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise Failure(f"{names[0]} is not on PATH")


@contextmanager
def firefox() -> Iterator[tuple[Send, str]]:
    """Over Marionette, where each message is JSON after its length and a colon."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in FIREFOX_PREFERENCES.items())
        Path(profile, "user.js").write_text("".join(lines))
        command = (program("firefox", "firefox-esr"), "--headless", "--marionette", "--no-remote")
        with running(*command, "--profile", profile, **UNSEEN):
            port = awaited("Firefox", Path(profile, "MarionetteActivePort").read_text)
            with socket.create_connection(("127.0.0.1", int(port)), PATIENCE) as connection:
                stream = connection.makefile("rb")

                def receive() -> Any:
                    length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
                    return json.loads(stream.read(int(length)))

                def send(name: str, **fields: Any) -> Any:
                    message = json.dumps([0, 0, f"WebDriver:{name}", fields]).encode()
                    connection.sendall(b"%d:%b" % (len(message), message))
                    *_, error, result = receive()
                    if error:
                        raise Failure(error["message"])
                    return result.get("value", result)

                receive()  # its greeting
                yield send, send("NewSession")["capabilities"]["browserVersion"]


@contextmanager
def webkit() -> Iterator[tuple[Send, str]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)

    def call(method: str, path: str, fields: Any = None) -> Any:
        response = client.request(method, path, json=fields if method == "POST" else None)
        if response.is_error:
            raise Failure(response.text)
        return response.json()["value"]

    def send(name: str, **fields: Any) -> Any:
        method, route = ROUTES[name]
        return call(method, f"{session}/{route}", fields)

    with running(program("WebKitWebDriver"), f"--port={port}", **UNSEEN), client:
        awaited("WebKit", lambda: call("GET", "/status"))
        begun = call("POST", "/session", {"capabilities": {}})
        session = "/session/" + begun["sessionId"]
        try:
            yield send, begun["capabilities"]["browserVersion"]
        finally:
            call("DELETE", session)


class Page:
    """Real clicks and keys, which land wherever the browser has drawn things."""

    def __init__(self, send: Send) -> None:
        self.send = send

    def run(self, script: str, *arguments: str) -> Any:
        return self.send("ExecuteScript", script=script, args=arguments)

    def see(self, selector: str, text: str = "") -> None:
        script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        try:
            awaited(f"{selector} {text}", lambda: self.run(script, selector, text))
        except Failure as failure:
            shown = self.run("return document.body.innerText")
            raise Failure(f"{failure}. The page says: {' '.join(shown.split())}") from None

    def click(self, selector: str) -> None:
        self.see(selector)
        script = """const element = document.querySelector(arguments[0]);
            element.scrollIntoView({block: "nearest"});
            const {x, y, width, height} = element.getBoundingClientRect();
            const middle = [x + width / 2, y + height / 2].map(Math.round);
            return element.contains(document.elementFromPoint(...middle)) && middle;"""
        x, y = awaited(f"a way to click {selector}", lambda: self.run(script, selector))
        move = {"type": "pointerMove", "x": x, "y": y}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [move, *press])

    def type(self, keys: str) -> None:
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._act("key", strokes)

    def _act(self, device: str, actions: list[dict[str, Any]]) -> None:
        self.send("PerformActions", actions=[{"type": device, "id": device, "actions": actions}])


def steps(page: Page, url: str) -> Iterator[str]:
    """Yields the name of each step that has worked."""
    page.send("Navigate", url=f"{url}#/play/{CHALLENGE}")
    for key in (*GUESSES[0], "Enter"):
        page.click(f'.key[data-key="{key}"]')
    page.see(".remark", "5 tries left")
    yield "guess"
    page.click('[title="How to play"]')
    page.see("dialog[open]")
    page.send("Back")
    page.see("body:not(:has(dialog)) .keys")
    page.click('[title="Hint"]')
    page.see(".bubble.advice", GUESSES[1].upper())
    yield "hint"
    page.type(ENTER)
    page.see(".ending", "You won in 2")
    page.click(".ending .challenge")
    page.see("#toast", "copied")
    yield "win"
    page.click(".ending a")
    page.see(".turns", GUESSES[1].upper())
    yield "review"
    page.click('nav [href="#/assist"]')
    page.click('[data-key="guess"]')
    page.type(GUESSES[0] + ENTER)
    page.click(".entries button.tile")
    page.see('.entries [data-mark="Y"]')
    page.see(".answer:not([aria-busy]) .words")
    yield "advice"


def on_server(page: Page) -> Iterator[str]:
    with served() as url:
        yield from steps(page, url)


def on_site(page: Page) -> Iterator[str]:
    with hosted() as (url, stop):
        yield from steps(page, url)
        page.click('nav [href="#/stats"]')
        page.see(".offline", "Everything works offline")
        stop()
        page.send("Navigate", url=f"{url}?again#/play")
        page.see(".ending", "You won in 2")
        page.click('nav [href="#/assist"]')
        page.see(".answer:not([aria-busy]) .verdict")
        yield "offline"


def main() -> int:
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="firefox or webkit")
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each step")
    parser.add_argument("--site", action="store_true", help="in a static site, not on a server")
    options = parser.parse_args()
    if unknown := set(options.names) - set(browsers):
        parser.error(f"no such browser: {', '.join(unknown)}")
    failed = False
    for name in options.names or browsers:
        try:
            with browsers[name]() as (send, version):
                for step in (on_site if options.site else on_server)(Page(send)):
                    print(f"{name} {version}: {step}", flush=True)
                    if options.pictures:
                        picture = base64.b64decode(send("TakeScreenshot"))
                        (options.pictures / f"{name}-{step}.png").write_bytes(picture)
        except Failure as failure:
            print(f"{name} failed: {failure}", file=sys.stderr)
            failed = True
    return failed


if __name__ == "__main__":
    sys.exit(main())
