"""How long moves take when many people play at once: `python benchmarks/server.py`.

It starts `wordwit serve --public` on loopback, with the default limits and empty saved games, and
stands in for its proxy: each visitor has an address, a cookie and a connection of their own.
Players guess random answers on a fixed beat, while others ask for advice. A move's time runs from
when it was due to the end of its reply, so a slow server cannot lighten its own load. At the end
the server is killed, and every game in the file is compared with what its player was told.

`--beside CHECKOUT` puts the same load on another version first, and compares the cost of a move.
"""

import argparse
import asyncio
import json
import os
import resource
import sqlite3
import subprocess
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

import psutil
from processes import WORDWIT

from wordwit import score
from wordwit.words.bundled import bundled_answers

WORDS = bundled_answers("en", 5)
SERVE = ["serve", "--public", "--trust-proxy", "127.0.0.1", "--port", "0", "--no-browser", "--json"]
SAMPLES = 6  # of the server's memory


class Refused(Exception):
    """A reply whose status is not 200."""


@dataclass
class Tally:
    moves: list[float] = field(default_factory=list)  # seconds
    advice: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    guesses: dict[str, list[str]] = field(default_factory=dict)  # those accepted, by game
    cpu: float = 0  # the server's seconds for each move, without its solver


class Visitor:
    """Speaks just enough HTTP, as a full client would take much of the two cores for itself."""

    def __init__(self, port: int, number: int) -> None:
        self.port, self.dice, self.cookie = port, Random(number), ""
        self.address = f"198.18.{number // 256}.{number % 256}"  # only ever written in a header

    async def connect(self) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)

    async def ask(self, method: str, path: str, **fields: Any) -> Any:
        body = json.dumps(fields) if method == "POST" else ""
        self.writer.write(
            f"{method} /api/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {self.cookie}\r\n"
            f"X-Forwarded-For: {self.address}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().splitlines()
        headers = dict(line.split(": ", 1) for line in lines)
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        content = await self.reader.readexactly(int(headers["content-length"]))
        if status.split()[1] != "200":
            raise Refused(f"{status} {content[:80]!r}")
        return json.loads(content)


async def play(visitor: Visitor, beat: float, end: float, tally: Tally) -> None:
    due = time.perf_counter() + visitor.dice.uniform(0, beat)
    # Games have already gone different distances, so that they do not all end together.
    game, turns = visitor.game, visitor.dice.randint(1, 6)
    while due < end:
        await asyncio.sleep(due - time.perf_counter())
        guess = visitor.dice.choice(WORDS)
        game = await visitor.ask("POST", f"games/{game['id']}/guesses", guess=guess)
        tally.moves.append(time.perf_counter() - due)
        if game["move"]["accepted"]:
            tally.guesses.setdefault(game["id"], []).append(guess)
        if game["turns"] == turns and game["state"] == "playing":
            game = await visitor.ask("POST", f"games/{game['id']}/give-up")
        if game["state"] != "playing":
            game, turns = await visitor.ask("POST", "games"), 6
        due += beat


async def consult(visitor: Visitor, pause: float, end: float, tally: Tally) -> None:
    """Asks for the second move after a random first, which no opening book holds."""
    while time.perf_counter() < end:
        await asyncio.sleep(visitor.dice.uniform(0, 2 * pause))
        guess, secret = visitor.dice.sample(WORDS, 2)
        started = time.perf_counter()
        await visitor.ask("POST", "suggest", rows=[f"{guess}:{score(guess, secret)}"])
        tally.advice.append(time.perf_counter() - started)


async def arrive(port: int, count: int) -> list[Visitor]:
    probe = Visitor(port, 0)
    await probe.connect()
    while True:
        try:
            await probe.ask("GET", "health")
            break
        except Refused:
            await asyncio.sleep(0.2)
    visitors = [Visitor(port, number) for number in range(count)]
    for visitor in visitors:
        await visitor.connect()
        visitor.game = await visitor.ask("POST", "games")
    return visitors


async def load(server: psutil.Process, port: int, options: argparse.Namespace) -> Tally:
    visitors, tally = await arrive(port, options.players + options.askers), Tally()
    end, cpu = time.perf_counter() + options.seconds, sum(server.cpu_times()[:2])
    jobs = [play(each, options.beat, end, tally) for each in visitors[: options.players]]
    jobs += [consult(each, options.pause, end, tally) for each in visitors[options.players :]]
    outcomes = asyncio.gather(*jobs, return_exceptions=True)
    megabytes = []
    for _ in range(SAMPLES):
        await asyncio.sleep(options.seconds / SAMPLES)
        sizes = (each.memory_info().rss / 1e6 for each in (server, *server.children()))
        megabytes.append("+".join(f"{size:.0f}" for size in sizes))
    tally.errors.update(repr(outcome) for outcome in await outcomes if outcome)
    tally.cpu = (sum(server.cpu_times()[:2]) - cpu) / len(tally.moves)
    print(f"server without its solver: {1000 * tally.cpu:.2f} ms of CPU for each move")
    print("MB of the server + each of its processes, at each sixth of the run:", *megabytes)
    return tally


def games_lost(home: Path, tally: Tally) -> int:
    with closing(sqlite3.connect(home / "games.sqlite3")) as connection:
        stored = dict(connection.execute("SELECT id, moves FROM games"))
    return sum(
        [guess for guess, _ in json.loads(stored.get(id, "[]"))] != guesses
        for id, guesses in tally.guesses.items()
    )


def spread(name: str, times: list[float], seconds: float) -> str:
    cuts = [1000 * each for each in quantiles(times, n=100, method="inclusive")]
    return (
        f"{name}: {len(times)}, {len(times) / seconds:.0f} a second; median {cuts[49]:.1f} ms,"
        f" 95% {cuts[94]:.1f} ms, 99% {cuts[98]:.1f} ms, worst {1000 * max(times):.0f} ms"
    )


def hide_undeclared(checkout: Path, folder: Path) -> None:
    """Uvicorn uses these if it finds them, but a checkout is measured as its users install it."""
    declared = (checkout / "pyproject.toml").read_text("utf-8")
    for name in ("httptools", "uvloop", "zttp"):
        if f'"{name}' not in declared:
            (folder / f"{name}.py").write_text("raise ImportError")


def measure(checkout: Path, options: argparse.Namespace) -> Tally:
    print(f"== {checkout}")
    with TemporaryDirectory() as home:
        hide_undeclared(checkout, Path(home))
        path = os.pathsep.join([home, str(checkout / "src")])
        environment = os.environ | {"WORDWIT_HOME": home, "PYTHONPATH": path}
        with subprocess.Popen(WORDWIT + SERVE, stdout=subprocess.PIPE, env=environment) as server:
            try:
                port = urlsplit(json.loads(server.stdout.readline())["url"]).port
                tally = asyncio.run(load(psutil.Process(server.pid), port, options))
            finally:
                server.kill()
        lost = games_lost(Path(home), tally)
    print(spread("moves", tally.moves, options.seconds))
    if options.askers:
        print(spread("advice", tally.advice, options.seconds))
    print(f"errors: {tally.errors.total()}; games lost or changed: {lost} of {len(tally.guesses)}")
    for error, times in tally.errors.most_common(5):
        print(f"  {times} x {error}")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--beat", type=float, default=5, help="seconds between a player's moves")
    parser.add_argument("--askers", type=int, default=20, help="visitors who ask for advice")
    parser.add_argument("--pause", type=float, default=0.5, help="mean seconds between their asks")
    parser.add_argument("--seconds", type=float, default=90)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="another version")
    options = parser.parse_args()
    if options.beside and not (options.beside / "src" / "wordwit").is_dir():
        parser.error(f"{options.beside} is not a checkout of wordwit")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (options.players + options.askers + 100, most))

    other = options.beside and measure(options.beside, options)
    ours = measure(Path(__file__).parents[1], options)
    if other:
        print(f"a move costs {ours.cpu / other.cpu:.2f} of what it does in {options.beside}")


if __name__ == "__main__":
    main()
