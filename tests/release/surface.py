"""What a release promises, as seen from outside: `python tests/release/surface.py N` records it.

It uses only commands, routes and public names, so that it runs unchanged on every release.
"""

import inspect
import json
import os
import sqlite3
import sys
import tempfile
import warnings
from contextlib import closing
from pathlib import Path

from click.testing import CliRunner

import wordwit
from wordwit.cli.main import wordwit as root
from wordwit.play.saves import Saves
from wordwit.server.asgi import create_app
from wordwit.server.limits import Limits
from wordwit.server.public import Public
from wordwit.server.service import Service

HERE = Path(__file__).parent
FAMILY = ["bills", "fills", "hills", "mills"]
GIVE_UP = "/giveup\n"
PLAYING = "guess hint give_up board state tries_left secret share challenge"
# Its host breaks ties in the old way, so no new game has this code.
ABSURD_1 = "VVJQ-6NT"

# Each command line, with what is typed into it.
SCRIPTS = {
    "play --secret abide --level expert": "zzzzz\nspeed\n/board\nabide\n",
    "play --secret abide,crane --boards 2": "speed\n" + GIVE_UP,
    "hangman --secret banana": "a\nz\n1\n" + GIVE_UP,
    "suggest crane:BBGBG moist:YBBYB": "",
    "suggest crane:GBBBB click:BBBBB": "",
    "suggest qqqqq:GGGGB": "",
    "suggest --game hangman ban_n_": "",
    "assist --words family.txt": "BGGGG\n/undo\n/edit 9\n",
    "evaluate --words family.txt": "",
    "evaluate --game hangman --words family.txt": "",
    "openers --words family.txt": "",
    "review --words family.txt bills hills": "",
    "prove --words family.txt": "",
    "words answers --words family.txt": "",
    "play --seed 1": GIVE_UP,
    "stats": "",
    "suggest crane:BBGBG/YBBBB moist:YBBYB/BBYBB --boards 2": "",
    "evaluate --words family.txt --each": "",
    "prove --words family.txt --top 2 --tree tree.txt": "",
    "verify tree.txt --words family.txt": "",
    "verify tree.txt --words family.txt --tries 2": "",
    "words source": "",
    "words theme animals": "",
}
PUZZLES = [
    *(f"--lang {lang} --length {length}" for lang in ("en", "ru", "bg") for length in (4, 5, 11)),
    "--game nerdle --length 6",
    "--boards 4",
    "--lang ru --level expert --tries 20",
    "--lang bg --level ultra --scoring simple --any-word",
    "--game nerdle --length 5 --variant fib --no-commutative",
]
DEALS = [
    *(f"play {puzzle} --daily 2026-03-08" for puzzle in PUZZLES),
    *(f"play {puzzle} --seed 7" for puzzle in PUZZLES),
    "play --variant absurd --level hard --seed -3",
    *(f"hangman --lang {lang} --seed 7" for lang in ("en", "ru", "bg")),
    "hangman --theme dictionary --length 6 --seed 7",
    "hangman --evil --seed 7",
    *(f"hangman --lang {lang} --daily 2026-03-08" for lang in ("en", "ru", "bg")),
    "hangman --theme animals --daily 2026-03-08",
]
# Each is left unfinished after its lines, but for those that end in GIVE_UP or a win.
GAMES = {
    "play": "crane\n",
    "play --level easy --lang ru": "кошка\n",
    "play --level expert --seed 4": "crane\nmoist\n",
    "play --variant fib --seed 4": "crane\n",
    "play --variant absurd --level ultra": "crane\n",
    "play --boards 2 --tries 0 --scoring simple --any-word": "zzzzz\n",
    "play --game nerdle --length 6 --no-commutative": "12-4=8\n",
    "play --daily 2026-01-02 --level hard": "crane\n",
    "play --daily 2026-01-01": "shone\n",
    "play --challenge BBB7-Y38M-X6PW": "crane\n",
    "play --secret abide": "speed\n",
    "play --words family.txt --seed 1 --level hard": "mills\n" + GIVE_UP,
    "play --lang bg --seed 2": "котка\n" + GIVE_UP,
    "hangman --theme animals": "e\n",
    "hangman --evil --length 7 --lang ru": "о\n",
    "hangman --secret banana": "a\n",
    "hangman --theme food --lang bg --seed 2": "а\n" + GIVE_UP,
}


def run(line, typed=""):
    result = CliRunner().invoke(root, [*line.split(), "--json"], typed, catch_exceptions=False)
    return [json.loads(line) for line in result.stdout.splitlines()]


def keys(value, path=""):
    """The path of every key, with the type of its value. Keys that are data are left out."""
    if isinstance(value, list):
        return {key for item in value for key in keys(item, f"{path}[]")}
    if not isinstance(value, dict) or path.endswith(("histogram", "letters", ".keys", "truths")):
        return set() if value is None else {f"{path}: {type(value).__name__}"}
    return {key for name, item in value.items() for key in keys(item, f"{path}.{name}")}


def options():
    commands = (root.get_command(None, name) for name in root.list_commands(None))
    return sorted(
        f"{command.name} {name} {choice}".strip()
        for command in commands
        for parameter in command.params
        for name in [*parameter.opts, *parameter.secondary_opts]
        for choice in getattr(parameter.type, "choices", [""])
        if name.startswith("-")
    )


def command_keys():
    return sorted(key for line in SCRIPTS for key in keys(run(line, SCRIPTS[line]), line))


def browser(public=False):
    with warnings.catch_warnings(action="ignore"):
        from starlette.testclient import TestClient
    service = Service(public=Public(Saves(print), Limits()) if public else None)
    return TestClient(create_app(service), "http://127.0.0.1")


def web_keys():
    client, found = browser(), set()

    def ask(path, body=None, id=None):
        method = "GET" if body is None else "POST"
        reply = client.request(method, "/api/" + path.format(id=id), json=body)
        record = reply.json()
        if path == "setup":
            del record["messages"]
        found.update(keys(record, f"{method} {path} {reply.status_code} "))
        return record

    settings = {"lang": "en", "length": 5, "scoring": "standard", "tries": 6, "boards": 1}
    tiles = {"level": "normal", "variant": None, "any_word": False, "commutative": True}
    for fields, guesses in [
        ({"game": "wordle", "daily": "2026-01-01", **settings, **tiles}, ["fuzzy", "fuzzy"]),
        ({"game": "hangman", "theme": "food", "evil": False, "resume": True}, "eqxz"),
    ]:
        id = ask("games", fields)["id"]
        for guess in guesses:
            ask("games/{id}/guesses", {"guess": guess, "insist": False}, id)
        ask("games/{id}/hint", id=id)
        ask("games/{id}/give-up", {}, id)
        ask("games/{id}", id=id)
        ask("games/{id}/review", id=id)
    ask("games", {"challenge": "BBB7-Y38M-X6PW"})
    puzzle = {"game": "wordle", "rule": "any", "lies": 0, "absurd": False, **settings}
    advice = {"strategy": "probe", "refused": ["slipt"]}
    ask("suggest", {"rows": ["crane:BBGBG"], **puzzle, **advice})
    ask("suggest", {"rows": ["crane:GBBBB", "click:BBBBB"]})
    ask("row", {"text": "crane", "rows": [], "colours": "standard", **puzzle})
    ask("paste", {"text": "⬛⬛🟩⬛🟩 crane", "colours": "standard", **puzzle})
    ask("review", {"guesses": ["fuzzy"], "secret": "shame", "paste": None, "rule": "any"})
    ask("suggest", {"game": "hangman", "theme": "food", "pattern": "_a_a_a", "misses": "z"})
    ask("past", {"past": ["1 crane", "2 shame"]})
    ask("challenges", {"secret": "crane"})
    ask("games/{id}/guesses", {"guess": "fuzzy", "turn": 0}, ask("games", {})["id"])
    for path in ("games", "stats", "setup", "status", "unfinished"):
        ask(path)
    ask("stats/import", ask("stats/export"))
    client = browser(public=True)
    ask("visitor/join", {"key": ask("visitor/link", {})["key"], "merge": False})
    ask("visitor/delete", {})
    return sorted(found)


def python_names():
    family = wordwit.load_dictionary(words=FAMILY)
    solver = wordwit.Solver(family)
    review = solver.review("bills", "hills")
    hangman, opening = wordwit.Hangman("food", secret="pineapple"), solver.rank_openers(top=1)[0]
    objects = {
        "wordwit": (wordwit, " ".join(wordwit.__all__)),
        "dictionary": (family, "answers guesses length"),
        "game": (wordwit.Game(family), f"{PLAYING} review"),
        "hangman": (hangman, PLAYING),
        "hangman board": (hangman.board, "pattern misses"),
        "hangman solver": (wordwit.HangmanSolver("food"), "suggest solve"),
        "letter": (
            hangman.hint(),
            "guess remaining candidates proven widened solved tries_left clue",
        ),
        "row": (solver.solve("hills")[0], "guess marks"),
        "solver": (solver, "suggest solve evaluate review prove rank_openers"),
        "opening": (opening, "guesses score evaluation"),
        "suggestion": (
            solver.suggest(),
            "guess remaining candidates boards widened proven ranking best_candidate solved"
            " vocabulary reason repairs rewrites",
        ),
        "ranked": (solver.suggest().ranking[0], "guess score"),
        "evaluation": (solver.evaluate(), "opener games total mean histogram lost unknown results"),
        "review": (review, "secret solver turns won skill luck"),
        "turn": (
            review.turns[0],
            "guess marks before after best expected best_expected skill luck proven"
            " words_left forced played best_move",
        ),
        "merits": (review.turns[0].played, "groups largest chance expected risk"),
        "verified": (
            wordwit.verify(solver.prove(tree=True).tree, family),
            "games total mean worst histogram",
        ),
        "proof": (solver.prove(tree=True), "guess total mean proven tree"),
    }
    found, built = [], (wordwit.Game, wordwit.Solver, wordwit.Hangman, wordwit.HangmanSolver)
    for owner, (value, names) in objects.items():
        for name in names.split():
            member = getattr(value, name)
            found.append(f"{owner}.{name}")
            if inspect.isroutine(member) or any(member is each for each in built):
                for place, each in enumerate(inspect.signature(member).parameters.values()):
                    where = "keyword" if each.kind is each.KEYWORD_ONLY else place
                    found.append(f"{owner}.{name}({where}: {each.name})")
    return sorted(found)


def secrets():
    return [f"{line}: {run(line, GIVE_UP)[-1]['secret']}" for line in DEALS]


def codes():
    """The code of each puzzle that has one, and the secret that the code then deals."""
    found = [run(line, GIVE_UP)[-1]["challenge"] for line in DEALS]
    found.append(ABSURD_1)
    return [f"{code}: {run(f'play --challenge {code}', GIVE_UP)[-1]['secret']}" for code in found]


def kinds():
    """A plain `play` finds its unfinished game by the kind, which on own lists holds their path."""
    found = []
    for line, typed in GAMES.items():
        run(line, typed)
        with closing(sqlite3.connect("home/games.sqlite3")) as saves:
            latest = "SELECT kind, lists FROM games ORDER BY changed DESC"
            kind, lists = saves.execute(latest).fetchone()
        found.append(f"{line}: {lists or kind}")
    return found


PROMISES = [options, command_keys, web_keys, python_names, secrets, codes, kinds]


def visitor():
    """Leaves a visitor with a lost game and a begun one, and gives their cookie and link."""
    client = browser(public=True)
    for last in ("give-up", "guesses"):
        game = client.post("/api/games", json={}).json()["id"]
        client.post(f"/api/games/{game}/guesses", json={"guess": "fuzzy"})
        client.post(
            f"/api/games/{game}/{last}", json={"guess": "vivid"} if last == "guesses" else {}
        )
    return {"cookies": dict(client.cookies), "key": client.post("/api/visitor/link").json()["key"]}


def main(version):
    promises = {}
    for promise in PROMISES:
        os.chdir(tempfile.mkdtemp())
        os.environ.update(WORDWIT_HOME=str(Path("home").absolute()), LANGUAGE="en")
        Path("family.txt").write_text("\n".join(FAMILY))
        promises[promise.__name__] = promise()
    # The last promise leaves its games behind.
    (HERE / f"visitor-{version}.json").write_text(json.dumps(visitor()) + "\n")
    with closing(sqlite3.connect("home/games.sqlite3")) as saves:
        (format,) = saves.execute("PRAGMA user_version").fetchone()
        dump = [*saves.iterdump(), f"PRAGMA user_version = {format};\n"]
    (HERE / f"saves-{version}.sql").write_text("\n".join(dump), "utf-8")
    run(f"stats --export {HERE}/export-{version}.json")
    text = json.dumps(promises, ensure_ascii=False, indent=0)
    (HERE / f"promises-{version}.json").write_text(text + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
