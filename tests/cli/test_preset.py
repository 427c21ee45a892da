import json

import pytest

import wordwit as api
from wordwit.app.routes import App
from wordwit.play.saves import Saves

ROW = "speed:BBYYY"  # only simple scoring gives abide both copies of e


@pytest.mark.parametrize(("beside", "marks"), [({}, "BBYYY"), ({"scoring": "standard"}, "BBYBY")])
def test_the_plain_game_in_every_front_end(wordwit, beside, marks):
    flags = [f"--{name}={value}" for name, value in beside.items()]
    typed = wordwit("play", "--preset=plain", "--secret=abide", "--json", *flags, input="speed\n")
    game = api.Game(preset="plain", secret="abide", **beside)
    body = json.dumps({"preset": "plain"} | beside).encode()
    served = App(Saves(pytest.fail)).call("POST", "/api/games", body).json()
    assert typed.objects[0]["marks"] == game.guess("speed") == marks
    assert served["settings"]["scoring"] == beside.get("scoring", "simple")


def test_plain_advice_is_that_of_eliminate(wordwit):
    (plain,) = wordwit("suggest", ROW, "--preset=plain", "--json").objects
    spelled = wordwit("suggest", ROW, "--scoring=simple", "--strategy=eliminate", "--json")
    assert [plain] == spelled.objects
    assert api.Solver(preset="plain").suggest(ROW).guess == plain["guess"] in plain["candidates"]


def test_the_legend_tells_what_grey_means(wordwit):
    assert "absent, or one copy too many" in wordwit("play").stdout
    assert "one copy" not in wordwit("play", "--preset", "plain").stdout
