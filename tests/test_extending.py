"""A new language and a new tile game work in every front end, with no change to other source.

The checklists in docs/architecture.md are what the fixture `toys` does.
"""

import json
from itertools import combinations

import pytest
from starlette.testclient import TestClient

import wordwit as api
from wordwit.games.registry import GAMES
from wordwit.games.tiles.rules import TileRules
from wordwit.server.asgi import create_app
from wordwit.server.service import Service
from wordwit.words.languages import LANGUAGES, Language
from wordwit.words.themes import THEMES

pytestmark = pytest.mark.filterwarnings("ignore:.*httpx")

GEORGIAN = sorted(["ბავშვი", "ქალაქი", "წიგნის", "ფანქარ", "სკამის", "მაგიდა", "ვაშლის", "ყვავილ"])


class Digits(TileRules):
    """Five digits that go up."""

    name = "digits"
    usual_length = 5
    symbols = "0123456789"

    def lists(self, lang, length):
        numbers = tuple(map("".join, combinations(self.symbols, length)))
        return numbers, numbers


@pytest.fixture(scope="module")
def toys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ka")
    (folder / "themes").mkdir()
    for name in ("answers-6", *(f"themes/{theme}" for theme in THEMES)):
        (folder / f"{name}.txt").write_text("\n".join(GEORGIAN), "utf-8")
    alphabet = "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(LANGUAGES, "ka", Language("ka", "ქართული", alphabet, folder, range(6, 7)))
        patch.setitem(GAMES, "digits", Digits())
        yield


@pytest.fixture(
    params=[{"game": "wordle", "lang": "ka", "length": 6}, {"game": "digits", "lang": "en"}],
    ids=["language", "game"],
)
def toy(request, toys):
    """Its settings, a wrong guess and the secret of one day."""
    game = api.Game(api.load_dictionary(**request.param), daily="2026-03-08")
    game.give_up()
    wrong = next(
        word for word in api.load_dictionary(**request.param).answers if word != game.secret
    )
    return request.param, wrong, game.secret


def test_in_the_terminal(wordwit, toy):
    settings, wrong, secret = toy
    options = [f"--{name}={value}" for name, value in settings.items()]
    daily = ["play", *options, "--daily=2026-03-08"]
    assert "5 tries left" in wordwit(*daily, input=f"crane\n{wrong}\n/hint\n").stdout
    ending = wordwit("play", "--resume", input=f"{secret}\nr\n").stdout
    assert "You won in 2" in ending
    assert "Skill" in ending
    assert wordwit("stats", *options, "--json").objects[0]["won"] == 1

    code = ending.partition("--challenge ")[2].split()[0]
    assert "You won in 1" in wordwit("play", "--challenge", code, input=secret).stdout
    row = f"{wrong}:{api.score(wrong, secret)}"
    assert secret in wordwit("suggest", *options, row, "--json").objects[0]["candidates"]
    grid = ending[ending.index("wordwit ") : ending.index("Challenge")]
    for played, typed in ([wrong, secret], ""), (["--paste=-", wrong, secret], grid):
        review = wordwit("review", *options, *played, "--json", input=typed).objects[0]
        assert review["secret"] == secret


def test_in_the_web_api(toy):
    settings, wrong, secret = toy
    client = TestClient(create_app(Service()), "http://127.0.0.1")

    def ask(path, **body):
        reply = client.post(f"/api/{path}", json=body) if body else client.get(f"/api/{path}")
        assert reply.status_code == 200, reply.text
        return reply.json()

    setup = ask("setup?ui_lang=ka")
    assert settings["game"] in [game["id"] for game in setup["games"]]
    assert settings["lang"] in [language["id"] for language in setup["languages"]]
    game = ask("games", **settings, daily="2026-03-08")
    assert set(secret) <= set(game["keys"])
    ask(f"games/{game['id']}/guesses", guess=wrong)
    assert ask(f"games/{game['id']}/hint")["remaining"] > 0
    assert ask("games", **settings, daily="2026-03-08")["turns"] == 1
    ending = ask(f"games/{game['id']}/guesses", guess=secret)["ending"]
    assert ask(f"games/{game['id']}/review")["secret"] == secret

    shared = ask("games", challenge=ending["challenge"])
    assert ask(f"games/{shared['id']}/guesses", guess=secret)["state"] == "won"
    rows = [f"{wrong}:{api.score(wrong, secret)}"]
    assert secret in ask("suggest", **settings, rows=rows)["candidates"]
    assert (
        ask("review", **settings, guesses=[wrong, secret], paste=ending["share"])["secret"]
        == secret
    )
    export = ask("stats/export")
    assert json.dumps(secret) in json.dumps(export)
    assert ask("stats/import", **export)["imported"] == 0


def test_in_python(toy):
    settings, wrong, secret = toy
    words = api.load_dictionary(**settings)
    api.Game(words, daily="2026-03-08", save=True).guess(wrong)
    game = api.Game(words, daily="2026-03-08", save=True)
    assert game.tries_left == 5
    while game.state == "playing":
        assert secret in api.Solver(words).suggest(game.board).candidates
        game.guess(game.hint().guess)
    assert game.review().secret == secret
    assert f"{len(game.board)}/6" in game.share
    assert api.Game(challenge=game.challenge).guess(secret) == "G" * len(secret)


def test_hangman_in_the_new_language(wordwit, toys):
    letters = "\n".join(dict.fromkeys(GEORGIAN[0]))
    won = wordwit("hangman", "--lang=ka", "--secret", GEORGIAN[0], "--json", input=letters)
    assert api.Hangman(challenge=won.objects[-1]["challenge"]).hint().remaining == len(GEORGIAN)
    assert api.HangmanSolver("food", lang="ka").solve(GEORGIAN[1]).pattern == GEORGIAN[1]
