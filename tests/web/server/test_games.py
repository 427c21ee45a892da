from concurrent.futures import ThreadPoolExecutor

import pytest

from wordwit.games.tiles.dictionary import Dictionary
from wordwit.play.setup import WordChoice
from wordwit.server.service import Service
from wordwit.words.languages import BULGARIAN, ENGLISH, RUSSIAN

CRUMB = {"challenge": "BBB7-Y38M-X6PW"}
SHONE = {"daily": "2026-01-01"}


def begin(client, **fields):
    return client.post("/api/games", json=fields).raise_for_status().json()


def guess(client, game, text, **fields):
    return client.post(f"/api/games/{game['id']}/guesses", json={"guess": text, **fields}).json()


@pytest.mark.parametrize(
    ("fields", "probe"),
    [
        ({"length": 8, "level": "expert"}, "absolute"),
        ({"length": 8, "boards": 4}, "absolute"),
        ({"length": 8, "variant": "fib"}, "absolute"),
        ({"length": 8, "daily": "2026-01-01"}, "absolute"),
        ({"game": "nerdle", "length": 6}, "01+1=2"),
        ({"game": "hangman", "lang": "ru"}, "ъ"),
    ],
)
def test_the_secret_is_sent_only_at_the_end(client, service, fields, probe):
    game = begin(client, **fields)
    setup = service.saves.get(game["id"]).setup
    hidden = [each for each in setup.get("secrets") or [setup["secret"]] if each != probe]
    replies = [game, guess(client, game, probe), client.get(f"/api/games/{game['id']}").json()]
    replies += [client.get(path).json() for path in ("/api/games", "/api/stats/export")]
    for spoiler in [*(f"'{secret}'" for secret in hidden), str(setup["seed"]), "challenge"]:
        assert spoiler not in str(replies)
    ending = client.post(f"/api/games/{game['id']}/give-up").json()["ending"]
    assert set(hidden) <= set(ending["secrets"])


def dare(client, secret, **fields):
    return client.post("/api/challenges", json={"secret": secret, **fields}).json()


@pytest.mark.parametrize(
    ("secret", "game", "chosen", "lang"),
    [
        ("ябълка", "wordle", "en", "bg"),
        ("Честит рожден ден", "hangman", "en", "bg"),
        ("ёжик", "wordle", "en", "ru"),
        ("вода", "wordle", "bg", "bg"),
        ("water", "wordle", "ru", "en"),
    ],
)
def test_a_friend_gets_the_language_that_knows_the_words(client, secret, game, chosen, lang):
    assert begin(client, **dare(client, secret, game=game, lang=chosen))["lang"] == lang


@pytest.mark.parametrize("secret", ["вода", "жжжжж"])
def test_a_secret_that_may_be_of_two_languages_is_asked_about(client, secret):
    assert dare(client, secret)["error"]["message"].endswith("Русский, Български.")


def test_a_phrase_is_called_one_and_its_keyboard_gives_nothing_away(client):
    game = begin(client, **dare(client, "hello мир", game="hangman"))
    assert game["opening"] == ["You have 6 tries to guess a phrase of 2 words."]
    assert game["keyboards"] == {
        "own": [*ENGLISH.keyboards["qwerty"], *RUSSIAN.keyboards["jcuken"]]
    }
    ending = client.post(f"/api/games/{game['id']}/give-up").json()["ending"]
    assert ending["messages"][-1] == "The phrase was “hello мир”."


def test_a_game_to_its_end(client):
    game = begin(client, **CRUMB)
    after = guess(client, game, "CRANE")
    assert after["boards"][0]["rows"] == [{"guess": "crane", "marks": "GGBBB"}]
    assert after["boards"][0]["letters"] == {"c": "G", "r": "G", "a": "B", "n": "B", "e": "B"}
    assert guess(client, game, "xxxxx")["move"]["warnings"] == ["not-in-dictionary"]
    ending = guess(client, game, "crumb")["ending"]
    assert ending["share"] == "wordwit en 2/6\n\n🟩🟩⬛⬛⬛\n🟩🟩🟩🟩🟩"
    assert (ending["challenge"], ending["reviewable"]) == (CRUMB["challenge"], True)
    assert guess(client, game, "crane")["error"]["code"] == "game-over"


def test_only_the_easy_level_can_be_overruled(client):
    for day, level, overruled in (("2026-01-01", "easy", True), ("2028-02-29", "hard", False)):
        game = begin(client, daily=day, level=level)
        guess(client, game, "shoal")
        assert guess(client, game, "quick")["move"]["may_insist"] is overruled
        assert guess(client, game, "quick", insist=True)["move"]["accepted"] is overruled


def test_the_terminal_and_the_page_share_a_game(client, wordwit):
    wordwit("play", "--seed", 1, input="crane\n")
    assert begin(client)["turns"] == 0
    game = begin(client, resume=True)
    assert guess(client, game, "moist")["turns"] == 2
    assert "You won in 3" in wordwit("play", input="crumb\n").stdout
    assert client.get(f"/api/games/{game['id']}").json()["state"] == "won"
    assert client.get("/api/stats?game=wordle&length=5").json()["histogram"] == {"3": 1}
    assert [each["secret"] for each in client.get("/api/games").json()["games"]] == ["crumb"]


def test_the_first_guess_fixes_the_level_of_a_daily_puzzle(client):
    untouched, game = begin(client, **SHONE), begin(client, **SHONE, level="hard")
    assert (untouched["level"], game["level"]) == ("normal", "hard")
    begin(client, **SHONE)  # on a second device
    assert guess(client, game, "crane")["level"] == "hard"
    assert "“Level: Hard”" in begin(client, **SHONE, level="easy")["remarks"][0]
    guess(client, game, "shone")
    again = begin(client, **SHONE, level="easy")
    assert (again["level"], again["state"]) == ("hard", "won")


def test_ten_games_of_evil_hangman_have_ten_words(client):
    words = set()
    for _ in range(10):
        game = begin(client, game="hangman", theme="animals", evil=True, resume=True)
        letters = iter("eaoiuyrstlnbcdfghjkmpqvwxz")
        while game["state"] == "playing":
            game = guess(client, game, next(letters))
        words.update(game["ending"]["secrets"])
    assert len(words) == 10


def test_moves_that_arrive_together_are_all_played(client):
    game, words = begin(client, **SHONE), ["crane", "moist", "bulky", "fjord"]
    with ThreadPoolExecutor(len(words)) as pool:
        list(pool.map(lambda word: guess(client, game, word), words))
    rows = client.get(f"/api/games/{game['id']}").json()["boards"][0]["rows"]
    assert sorted(row["guess"] for row in rows) == sorted(words)


def test_keyboards_and_the_characters_that_stand_for_letters(client):
    russian, nerdle = begin(client, lang="ru"), begin(client, game="nerdle", length=5)
    assert (russian["keys"]["ё"], russian["keys"]["Й"], nerdle["keys"]["×"]) == ("е", "й", "*")
    assert "x" not in russian["keys"]
    assert begin(client, lang="bg")["keyboards"] == {
        name: list(BULGARIAN.keyboards[name]) for name in ("phonetic", "bds")
    }


def test_every_choice_that_the_page_offers_can_be_played(client):
    setup = client.get("/api/setup").json()
    ways = [(level, each) for each in setup["variants"] for level in each["levels"]]
    assert len(ways) == 13
    for level, variant in ways:
        assert begin(client, level=level, **variant["fields"])["state"] == "playing"
    for theme in setup["themes"]:
        assert begin(client, game="hangman", theme=theme["id"], evil=True)["level"] == "evil"


def test_an_own_list_takes_the_place_of_the_bundled_one(server, client):
    server.use(Service(own=WordChoice.of(Dictionary.of(["cat"], ["dog"]))))
    assert 3 in client.get("/api/setup").json()["games"][0]["lengths"]
    game = begin(client, length=3)
    assert guess(client, game, "dog")["move"]["accepted"]
    assert guess(client, game, "cat")["ending"]["challenge"] is None


def test_trouble_with_the_saved_games_reaches_the_page(client, home):
    home.write_text("a file is in the way")
    after = guess(client, begin(client, **CRUMB), "crumb")
    assert after["state"] == "won"
    assert "games will not be kept" in after["notices"][0]
