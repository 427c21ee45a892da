"""Every option, keyword and field changes the result or is refused. None is taken and dropped.

The options are read off the front ends themselves, so a new one fails here until it has a sample.
Each use case has a few scenes, and an option must show in one of them.
"""

import inspect
import json
import warnings
from dataclasses import fields
from itertools import count
from pathlib import Path

import pytest

import wordwit as api
from wordwit.app.routes import App
from wordwit.app.routes.router import route_for
from wordwit.cli.main import COMMANDS
from wordwit.cli.main import wordwit as root
from wordwit.play.saves import Saves
from wordwit.play.setup import WordChoice

FAMILY = ["bills", "fills", "hills", "mills", "pills", "lolly"]
DOUBLES = ["aleye", "dados", "eales", "lolly", "mills", "pills", "salol", "salse", "seely", "soddy"]
FILES = {
    "answers": "\n".join(FAMILY),
    "guesses": "bumph\nllama",
    "other": "bills\nhills\nmills\nlolly",
    "weights": "pills 100\nbills 1\nfills 2",
    "paste": "⬛⬛🟩⬛🟩 crane\n🟨⬛⬛🟨⬛ moist\n🟩🟩🟩🟩🟩 shame",
    "strategy": "\n".join(f"bumph,{word}" for word in FAMILY[:5]) + "\nbumph,fills,lolly",
    "secrets": "lolly",
    # Its best strategy depends on how repeated letters are coloured.
    "doubles": "\n".join(DOUBLES),
    "doubled": "\n".join(f"mills,{word}".removesuffix(",mills") for word in DOUBLES),
}
SAMPLES = {
    **dict.fromkeys(("words", "answers", "guesses", "past", "import_from"), "other"),
    "secrets": "secrets",
    **dict.fromkeys(("absurd", "any_word", "evil", "each", "latest", "save", "tree"), True),
    **dict.fromkeys(("commutative", "hints"), False),
    **dict.fromkeys(("boards", "size", "sample"), 2),
    **dict.fromkeys(("present", "absent", "misses"), "h"),
    **dict.fromkeys(("lang", "ui_lang"), "ru"),
    **dict.fromkeys(("opener", "guess"), "lolly"),
    "game": "nerdle",
    "length": 6,
    "column": "9",
    "preset": "plain",
    "scoring": "simple",
    "level": "ultra",
    "variant": "fib",
    "rule": "answers",
    "lies": "every-row",
    "tries": 1,
    "vocabulary": "all",
    "weights": "weights",
    "strategy": "eliminate",
    "goal": "within:1",
    "top": 1,
    "pattern": "h____",
    "colours": "5bukv",
    "theme": "food",
    "paste": "paste",
    "secret": "pills",
    "seed": 0,
    "daily": "2026-01-01",
    "challenge": "BBB7-Y38M-X6PW",
    "lesson": "L1x",
    "title": "Week",
    "url": "https://example.org",
    "as_json": True,
    "tree_format": "selby",
    "export_to": "export",
    "rows": ["llama:YYBBB"],
    "refused": ["shade"],
    "played": ["shame"],
    "resume": True,
}
# These have tests of their own.
ELSEWHERE = {"jobs", "memory", "cluster", "colour_blind", "dictionary", "self", "hedge"}

OWN = {"answers": "answers", "guesses": "guesses"}
DOUBLED = {"words": "doubles"}
GUESSES = ["zzzzz", "llama", "bumph", "mills", "/hint", "/giveup"]
REARRANGED = {"game": "nerdle", "length": 5, "secret": "1+2=3"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, "utf-8")
    Path("lesson").write_text("otter: swims\nzebra: has stripes")


def dropped(names, scenes, samples=SAMPLES):
    """The options that show in no scene. A scene gives all that came of some more options."""
    unseen = set(names) - ELSEWHERE
    for scene in scenes:
        if not unseen:
            break
        usual = scene({})
        assert "refused:" not in usual
        unseen = {name for name in sorted(unseen) if scene({name: samples[name]}) == usual}
    return unseen


ADVICE = [([], OWN | {"as_json": True}, []), (["lolly:BBGGB"], OWN, []), (["llama:YYBBB"], OWN, [])]
# For each command: its arguments, its options and what is typed.
TERMINAL = {
    "play": [([], OWN | {"seed": 1}, GUESSES), ([], REARRANGED, ["2+1=3"])],
    "hangman": [([], {"seed": 1, "answers": "answers"}, ["l", "/giveup"])],
    "suggest": ADVICE,
    "assist": ADVICE,
    "review": [
        (["lolly", "bills", "pills"], OWN | {"secret": "mills"}, []),
        ([], {"paste": "paste"}, []),
    ],
    "evaluate": [
        ([], OWN | {"sample": 3, "seed": 1, "each": True}, []),
        ([], DOUBLED, []),
    ],
    "openers": [([], OWN, []), ([], DOUBLED, [])],
    "prove": [(["llama:YYBBB"], OWN, []), ([], DOUBLED, [])],
    "verify": [(["strategy"], OWN, []), (["doubled"], DOUBLED, [])],
    "words": [(["source"], OWN, []), (["answers"], {}, [])],
    "lesson": [(["lesson"], {}, [])],
    "stats": [([], {}, [])],
}


def test_every_command_is_covered():
    # The page's options are tried in pairs, by playing: see tests/web.
    assert set(COMMANDS) - TERMINAL.keys() == {"serve", "site"}


@pytest.mark.parametrize("command", TERMINAL)
def test_the_terminal(wordwit, monkeypatch, command):
    parameters = root.get_command(None, command).params
    flags = {each.name: each for each in parameters if each.param_type_name == "option"}
    homes = count()

    def spelled(name, value):
        if flags[name].is_flag:
            return flags[name].opts[:1] if value else flags[name].secondary_opts
        return [flags[name].opts[0], value]

    def scene(arguments, usual, typed):
        def run(more):
            monkeypatch.setenv("WORDWIT_HOME", f"home-{next(homes)}")
            if command == "stats":
                api.Game(seed=1, save=True).give_up()
            options = (part for each in (usual | more).items() for part in spelled(*each))
            result = wordwit(command, *arguments, *options, input="\n".join(typed))
            return f"{'refused:' * bool(result.exit_code)}{result.output}{Path('tree').exists()}"

        return run

    samples = SAMPLES | {"tree": "tree", "vocabulary": "familiar"}
    assert dropped(flags, [scene(*each) for each in TERMINAL[command]], samples) == set()


def played(game, guesses):
    saved_before = len(Saves(pytest.fail).finished())
    for guess in guesses:
        try:
            yield game.guess(guess)
        except api.BadInput as error:
            yield str(error)
    yield game.tries_left, game.challenge, game.state == "playing" and game.hint()
    game.give_up()
    yield game.secret, len(Saves(pytest.fail).finished()) - saved_before


def in_python(work):
    def scene(more):
        with warnings.catch_warnings(record=True) as told:
            try:
                return repr([work(more), *(str(each.message) for each in told)])
            except api.WordwitError as error:
                return f"refused: {error}"

    return scene


def keywords(function):
    return inspect.signature(function).parameters.keys() - {"rows", "guesses"}


def test_python_games():
    family, nerdle = api.load_dictionary(**OWN), api.load_dictionary("nerdle", length=5)
    games = [
        in_python(lambda more: [*played(api.Game(family, **{"seed": 1} | more), GUESSES[:4])]),
        in_python(lambda more: [*played(api.Game(nerdle, secret="1+2=3", **more), ["2+1=3"])]),
    ]
    samples = SAMPLES | {"vocabulary": "familiar"}
    assert dropped(keywords(api.Game) - {"secret"}, games, samples) == set()
    hangmen = [
        in_python(lambda more, own=own: [*played(api.Hangman(**own | more), "bfhmp")])
        for own in ({"theme": "answers", "seed": 1}, {"theme": "animals", "seed": 1})
    ]
    assert dropped(keywords(api.Hangman), hangmen, samples | {"secret": "cat"}) == set()


# How a solver plays has no bearing on which play is best.
PLAY = {"strategy", "goal", "opener"}
# These bear on what is a guess and a win: a solver's own guesses are listed, and win outright.
LENIENCE = {"any_word", "commutative"}
METHODS = {
    "suggest": (lambda solver, more: vars(solver.suggest(**more)), LENIENCE),
    "solve": (
        lambda solver, more: solver.solve(**{"secret": "lolly"} | more),
        LENIENCE | {"seed"},
    ),
    "evaluate": (
        lambda solver, more: vars(solver.evaluate(**{"sample": 4, "seed": 1} | more)),
        LENIENCE,
    ),
    "rank_openers": (
        lambda solver, more: solver.rank_openers(**more),
        LENIENCE | {"opener"},
    ),
    "review": (lambda solver, more: vars(solver.review("llama", "lolly", **more)), LENIENCE | PLAY),
    "prove": (
        lambda solver, more: vars(solver.prove(**more)),
        {"commutative", "strategy"},
    ),
}


@pytest.mark.parametrize("method", METHODS)
def test_python_solvers(method):
    call, unconcerned = METHODS[method]
    lists = [
        api.load_dictionary(**OWN),
        api.load_dictionary(words="doubles"),
    ]
    samples = SAMPLES | {"vocabulary": "familiar", "level": "expert"}
    own = [in_python(lambda more, words=words: call(api.Solver(words), more)) for words in lists]
    if method == "suggest":
        own.append(in_python(lambda more: api.Solver(lists[0]).suggest("llama:YYBBB", **more)))
    assert dropped(keywords(getattr(api.Solver, method)), own, samples) <= unconcerned
    built = [
        in_python(lambda more, each=each: call(api.Solver(each, **more), {})) for each in lists
    ]
    assert dropped(keywords(api.Solver), built, samples) - unconcerned == set()


def test_a_solver_is_as_lenient_as_it_is_told():
    nerdle, family = api.load_dictionary("nerdle", length=5), api.load_dictionary(**OWN)
    for commutative in (True, False):
        assert (
            api.Solver(nerdle, commutative=commutative).review("2+1=3", secret="1+2=3").won
            is commutative
        )
    with pytest.raises(api.BadInput, match="won only by the secret itself"):
        api.Solver(nerdle, commutative=True).evaluate()
    own = api.Solver(
        family, strategy=lambda words, rows: words[0] if rows else "bfhmp", any_word=True
    )
    assert own.solve("mills")[0].guess == "bfhmp"


NERDLE = {"game": "nerdle", "guesses": ["2+1=3"], "secret": "1+2=3"}
WEB = {
    "games": [{"seed": 1}, {"game": "hangman", "seed": 1}, REARRANGED, {}],
    "suggest": [{}, {"rows": ["lolly:BBGGB"]}],
    "review": [
        {"guesses": ["lolly", "bills"], "secret": "mills"},
        {"paste": "🟨🟨⬛🟨⬛ llama\n🟩🟩🟩🟩🟩 mills"},
        NERDLE,
    ],
}


@pytest.mark.parametrize("path", WEB)
def test_the_web(path):
    request, homes = route_for("POST", f"/api/{path}")[0].request, count()
    names = {each.name for each in fields(request) if not each.metadata.get("local")}
    own = WordChoice.of(api.load_dictionary(**OWN))

    def scene(usual):
        def run(more):
            app = App(Saves(pytest.fail, Path(f"{next(homes)}.sqlite3")), own)
            begun = app.call("POST", "/api/games").json()["id"]
            app.call("POST", f"/api/games/{begun}/guesses", b'{"guess": "bumph"}')
            reply = app.call("POST", f"/api/{path}", json.dumps(usual | more).encode())
            record = reply.json()
            if (id := record.pop("id", None)) and usual:
                record["end"] = app.call("POST", f"/api/games/{id}/give-up").json()["ending"]
            return f"{'refused:' * (reply.status != 200)}{record}"

        return run

    lists = {
        "past": ["mills"],
        "weights": {"pills": 9},
        "paste": FILES["paste"],
        "refused": ["bumph"],
    }
    samples = SAMPLES | lists | {"vocabulary": "familiar"}
    # The colours of a suggestion only word its corrections.
    unconcerned = {"games": set(), "suggest": LENIENCE | {"colours"}, "review": {"any_word"}}[path]
    assert dropped(names | {"preset"}, map(scene, WEB[path]), samples) - unconcerned == set()


def test_hedging_shows_on_the_bundled_lists(wordwit):
    opening, rows = "trace,rinds,favel", ["trace:BYBBY", "rinds:YGBBB", "favel:GBBGB"]
    game, app = [*opening.split(","), "fiber"], App(Saves(pytest.fail))
    Path("secrets").write_text("fiber")

    def results(hedge):
        flag, solver = "--hedge" if hedge else "--no-hedge", api.Solver(opener=opening, hedge=hedge)
        yield from (wordwit(command, *rows, flag).output for command in ("suggest", "assist"))
        yield wordwit("evaluate", "--opener", opening, "--secrets", "secrets", flag).output
        yield from (solver.suggest(*rows).guess, solver.solve("fiber"), solver.evaluate(["fiber"]))
        yield solver.review(*game).turns[-1].best
        for path, body in (("suggest", {"rows": rows}), ("review", {"guesses": game})):
            yield app.call("POST", f"/api/{path}", json.dumps(body | {"hedge": hedge}).encode())

    assert all(on != off for on, off in zip(results(True), results(False), strict=True))
