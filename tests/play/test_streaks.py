import json
from datetime import date, timedelta

import pytest

import wordwit as api
from wordwit.app.playing import Deal, Guess, deal, move
from wordwit.app.routes import App
from wordwit.games.tiles.pasted import read_pasted
from wordwit.play.saves import Saved, Saves
from wordwit.play.stats import Trend, statistics
from wordwit.present.i18n import speaking


@pytest.fixture
def app():
    return App(Saves(pytest.fail))


def ask(app, path, **body):
    return app.call("POST" if body else "GET", f"/api/{path}", json.dumps(body).encode()).json()


def win(app, day, on=None, **options):
    match = deal(app.saves, Deal(daily=day, resume=True, **options))
    move(match, Guess(match.game.secrets[0], today=on or day))


def streaks(app, today):
    found = ask(app, "calendar", daily=today)
    return found["day_streak"], found["best_day_streak"]


def test_a_streak_of_days_lasts_until_a_day_is_missed_and_cannot_be_mended(app):
    for day in ("2026-02-27", "2026-02-28", "2026-03-01", "2026-03-03"):
        win(app, day, level="hard" if day.endswith("28") else "normal")
    win(app, "2026-03-02", on="2026-03-03")
    win(app, "2026-03-02", lang="ru")
    assert [streaks(app, f"2026-03-0{day}") for day in (3, 4, 5)] == [(1, 3), (1, 3), (0, 3)]
    deal(app.saves, Deal(daily="2026-03-04")).give_up()
    assert streaks(app, "2026-03-04") == (0, 3)
    days = ask(app, "calendar", daily="2026-03-04")["days"]
    assert list(days.values()) == ["won", "won", "won", "late", "won", "lost"]
    stats = ask(app, "stats?today=2026-03-03&lang=en")
    assert (stats["day_streak"], stats["best_day_streak"], stats["best_streak"]) == (1, 3, 5)


def test_games_of_earlier_formats_count_by_when_they_ended():
    def won(day, ended):
        facts = {"daily": f"2026-03-0{day} en 5 1", "changed": f"2026-03-0{ended}T12:00:00"}
        return Saved("wordle", "en", 5, "normal", "", {}, state="won", **facts)

    games = [won(1, 1), won(2, 2), won(3, 4), won(4, 4)]
    total = statistics(games, today=date(2026, 3, 4)).total
    assert (total.day_streak, total.best_day_streak) == (1, 2)


def test_the_terminal_tells_the_streak_the_wait_and_the_calendar(wordwit, app):
    win(app, str(date.today() - timedelta(days=1)))
    secret = deal(None, Deal(daily="today")).game.secrets[0]
    shown = wordwit("play", "--daily", input=f"{secret}\n").stdout
    assert "Streak: 2 days. Best: 2." in shown
    assert "The next puzzle is in " in shown
    assert f"{date.today().day:3}+" in wordwit("stats").stdout


@pytest.mark.parametrize("help", ["hint", "count"])
def test_help_marks_a_game_for_good(wordwit, app, tmp_path, help):
    assert wordwit("play", "--seed", 1, "--json", input=f"crane\n/{help}\n").exit_code == 0
    assert "(hinted)" in wordwit("play", "--resume", input="/giveup\n").stdout
    for game in ("hangman", "wordle"):
        id = ask(app, "games", game=game)["id"]
        assert "error" not in ask(app, f"games/{id}/{help}")
        assert ask(app, f"games/{id}")["hinted"]
        assert "(hinted)" in app.call("POST", f"/api/games/{id}/give-up").json()["ending"]["share"]
    wordwit("play", "--json", input="/giveup\n")
    elsewhere = App(Saves(pytest.fail, tmp_path / "elsewhere.sqlite3"))
    elsewhere.call("POST", "/api/stats/import", app.call("GET", "/api/stats/export").content)
    for each in (app, elsewhere):
        assert (ask(each, "stats")["played"], ask(each, "stats")["hinted"]) == (4, 3)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_a_hinted_result_can_still_be_pasted(lang):
    game = api.Game(api.load_dictionary(length=6), secret="hinted", level="hard")
    game.hint()
    game.guess("hinted")
    with speaking(lang):
        pasted = read_pasted(game.share)
    assert (list(pasted.guesses), pasted.hard, pasted.lang) == ([None], True, "en")


def test_the_count_is_of_the_secrets_that_fit(app):
    id = ask(app, "games", secret="abide")["id"]
    ask(app, f"games/{id}/guesses", guess="speed")
    fitting = api.split("speed", api.load_dictionary().answers)["BBYBY"]
    assert ask(app, f"games/{id}/count")["remaining"] == [len(fitting)]
    checks = [ask(app, f"games/{id}/check", guess=word)["known"] for word in ("crane", "crnae")]
    assert checks == [True, False]


def test_reviews_give_the_statistics_their_skill_and_luck(app):
    assert ask(app, "stats")["skill"] is None
    family = api.load_dictionary(answers=["bills", "fills", "hills"], guesses=["bumph"])
    game = api.Game(family, seed=1, save=True)
    game.guess("bumph")
    game.give_up()
    skill = game.review().skill
    assert ask(app, "stats")["skill"] == {
        "games": 1,
        "mean": skill,
        "change": None,
        "latest": [skill],
    }
    assert (Trend([50, 60, 70, 90]).mean, Trend([50, 60, 70, 90]).change) == (68, 25)
