import base64
import json
import zlib
from random import Random

import pytest

from wordwit.app.routes import App
from wordwit.errors import BadInput
from wordwit.play.lessons.lesson import Lesson
from wordwit.play.saves import Saves
from wordwit.words.bundled import bundled_answers

LIST = "cat: <b>purrs</b>, [red], soft\nPriyanka\n"
WEEK = Lesson("Week 3", "wordle", "en", 6, True, ("cat", "priyanka"), ("purrs", ""))


@pytest.fixture
def made(wordwit, tmp_path):
    def make(*options, text=LIST):
        (file := tmp_path / "words.txt").write_text(text, "utf-8")
        return wordwit("lesson", file, "--json", *options).objects[0]

    return make


def coded(facts):
    return f"L1{base64.urlsafe_b64encode(zlib.compress(facts)).decode().rstrip('=')}x"


def test_a_released_code_keeps_its_lesson():
    code = (
        "L1eNqLVgpPTc1WMFbSUSrPL0rJSQUyUvOUdMx0SopKU3WilZITS4BCBUWZlYl52YlKsUChgtKiomKg"
        "oFJsLABkeRNtx"
    )
    assert Lesson.read(code) == WEEK


def test_a_pupil_stops_goes_on_and_gets_a_summary_that_no_statistic_has(wordwit, made):
    lesson = made("--title", "[bold]Week 3", "--tries", 2, "--url", "https://example.org/w")
    assert lesson["words"] == ["cat", "priyanka"]
    assert lesson["link"] == f"https://example.org/w/#/lesson/{lesson['code']}"
    first = wordwit("play", "--lesson", lesson["link"], input="/hint\nzzz\ncat\nprxxxxxx\n").stdout
    assert "Hint: <b>purrs</b>, [red], soft" in first
    assert "[bold]Week 3. Word 2 of 2" in first
    assert wordwit("play", "--resume", "--json", input="crane\n").objects[0]["accepted"]
    rest = wordwit("play", "--lesson", lesson["code"], input="/hint\nxxxxxxxx\n").stdout
    assert "Hint: place 3 is I." in rest
    assert "1. cat: found in 2 guesses (hinted)\n2. priyanka: not found (hinted)" in rest
    assert wordwit("stats", "--json").objects[0]["played"] == 0


def test_hangman_has_the_lessons_tries_and_no_hints(wordwit, made):
    code = made("--game", "hangman", "--tries", 8, "--no-hints", text="ёж и кот: звери")["code"]
    assert Lesson.read(code).hints == ("",)
    turns = wordwit("play", "--lesson", code, "--json", input="\n".join([*"абвгдзл", "/hint"]))
    assert turns.objects[-1]["clue"] == "This lesson is played without hints."
    last, summary = wordwit("play", "--lesson", code, "--json", input="/word еж и кот\n").objects
    assert (last["state"], last["tries_left"]) == ("won", 1)
    assert summary["lesson"]["results"][0]["outcome"] == "found with 7 misses"


def test_the_page_makes_the_same_link_and_plays_it_again(made):
    app = App(Saves(pytest.fail))

    def ask(path, **body):
        return app.call("POST", f"/api/{path}", json.dumps(body).encode()).json()

    file = base64.b64encode(LIST.encode("utf-16")).decode()
    links = [ask("lessons", text=LIST), ask("lessons", file=file, name="a.txt"), made()]
    assert len({each["link"] for each in links}) == 1
    for word in links[0]["words"]:
        progress = ask("lessons/play", lesson=links[0]["code"])
        assert word not in json.dumps(progress)
        ask(f"games/{progress['game']['id']}/guesses", guess=word)
    assert ask("lessons/play", lesson=links[0]["code"])["standing"] == "Words found: 2 of 2"
    ask("lessons/play", lesson=links[0]["code"], again=True)
    assert ask("lessons/play", lesson=links[0]["code"])["standing"] == "Word 1 of 2"
    assert ask("lessons", text="Fruit,Animal\nmango,otter\npeach,zebra")["error"]["column"]


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("\n".join(bundled_answers("en", 5)[:101]), [], "1 to 100 words, and this list has 101"),
        ("cat\nox", [], "“ox” is too short"),
        ("cat\nice cream", [], "choose --game hangman"),
        ("cat", ["--tries", 0], "1 to 20 tries"),
        ("cat", ["--title", "x" * 81], "at most 80"),
        ("cat", ["--url", "javascript:alert(1)"], "cannot be the site's address"),
        ("cat", ["--game", "nerdle"], "wordle, hangman"),
        ("cat", ["--length", 3], "--length would change nothing"),
    ],
    ids=range(8),
)
def test_what_cannot_be_a_lesson_is_named(made, text, options, cause):
    assert cause in made(*options, text=text)["error"]["message"]


def test_a_damaged_or_oversized_link_is_refused():
    code, dice = WEEK.code, Random(1)
    places = [dice.randrange(4, len(code) - 4) for _ in range(30)]
    damaged = [code[:at] + code[at + 1 :] for at in places] + [code[:at] for at in places]
    facts = ["t", "wordle", "en", 6, True]
    forged = [[*facts, [5], [""]], [*facts, ["cat"], []], [*facts, ["cat"], ["\x1b[2J"]], {}]
    bombs = [coded(b" " * 10_000_000), coded(b"[" * 100_000), "L1" + "a" * 60_000 + "x", ""]
    for text in (*damaged, *bombs, *(coded(json.dumps(each).encode()) for each in forged)):
        with pytest.raises(BadInput, match="bad-lesson"):
            Lesson.read(text)
    assert Lesson.read(f"<https://example.org/#/lesson/{code[:20]}\n{code[20:]}>.") == WEEK
