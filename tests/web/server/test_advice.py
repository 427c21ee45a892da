from base64 import b64encode

import pytest

PASTE = "Wordle 1,234 3/6*\n\n🟩🟩⬛⬛⬛ ||CRANE||\n🟩🟩⬛⬛⬛\n🟩🟩🟩🟩🟩"


def test_a_suggestion_is_that_of_the_command_line(client, wordwit):
    rows = ["crane:GGBBB"]
    advice = client.post("/api/suggest", json={"rows": rows, "strategy": "eliminate"}).json()
    assert advice.pop("messages")["move"] == f"Play {advice['guess'].upper()}."
    assert advice == wordwit("suggest", *rows, "--strategy", "eliminate", "--json").objects[0]


@pytest.mark.parametrize(
    ("rows", "chosen", "obeyed"),
    [
        (["crane:GGBBB", "moist:YBBBB"], "hard", "any"),
        (["crane:GGBBB", "crate:GGBBB"], "answers", "hard"),
        (["crane:GGBBB", "cruds:GGGBB"], "answers", "ultra"),
        (["crane:GGBBB", "crush:GGGBB"], "answers", "answers"),
        (["crane:GGBBB", "crush:GGGBB"], "any", "any"),
    ],
)
def test_a_won_game_names_a_rule_that_its_rows_obey(client, rows, chosen, obeyed):
    asked = {"rows": [*rows, "crumb:GGGGG"], "rule": chosen}
    assert client.post("/api/suggest", json=asked).json()["obeyed_rule"] == obeyed


def test_past_answers_may_come_as_a_file_in_any_encoding(client):
    def read(file):
        return client.post("/api/past", json={"lang": "ru", "file": file}).json()

    text = "Прошлые ответы\r\n2026-01-01 кошка\r\n2026-01-02 лодка\r\n"
    assert read(b64encode(text.encode("cp1251")).decode())["words"] == ["кошка", "лодка"]
    assert read("кошка")["error"]["code"] == "bad-request"
    assert "Past answers" in read(b64encode(bytes(range(256))).decode())["error"]["message"]


def test_a_contradiction_offers_repairs_in_the_language_asked(client):
    body = {"rows": ["crane:GGBBB", "crumb:BGGGG"]}
    reply = client.post("/api/suggest?ui_lang=ru", json=body)
    repair = reply.json()["error"]["repairs"][0]
    assert (reply.status_code, repair["row"], repair["tile"], repair["mark"]) == (422, 2, 1, "G")
    assert "Строка 2" in reply.json()["error"]["corrections"][0]["messages"][0]


@pytest.mark.parametrize(
    ("fields", "row"),
    [
        ({"text": " Crane "}, "crane:BBBBB"),
        ({"text": "crane:gy..2"}, "crane:GYBBG"),
        ({"text": "актёр", "lang": "ru"}, "актер:BBBBB"),
        ({"text": "cheer", "rows": ["crane:GYBBY"]}, "cheer:GBYBY"),
        ({"text": "moist", "rows": ["crane:GGGGG/BBBBB"], "boards": 2}, "moist:GGGGG/BBBBB"),
    ],
)
def test_a_typed_guess_gets_the_colours_that_are_already_known(client, fields, row):
    assert ":".join(client.post("/api/row", json=fields).json().values()) == row


def test_a_pasted_result_keeps_the_guesses_that_it_has(client):
    pasted = client.post("/api/paste", json={"text": PASTE}).json()
    assert (pasted["game"], pasted["length"], pasted["hard"]) == ("wordle", 5, True)
    assert [row["guess"] for row in pasted["rows"]] == ["crane", None, None]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "no-guesses"),
        ({"paste": PASTE}, "bad-paste"),
        ({"paste": PASTE, "guesses": ["crane", "moist", "crumb"]}, "bad-paste"),
        ({"paste": "🟩🟩⬛⬛⬛ crane"}, "bad-paste"),
        ({"guesses": ["crane", "cat"]}, "bad-guess"),
        ({"guesses": ["cat"]}, "bad-length"),
    ],
)
def test_a_game_that_cannot_be_reviewed(client, body, code):
    assert client.post("/api/review", json=body).json()["error"]["code"] == code


def test_an_unfinished_game_has_hints_but_no_review(client):
    game = client.post("/api/games", json={"game": "hangman"}).json()
    assert client.get(f"/api/games/{game['id']}/hint").json()["guess"] in game["keys"]
    game = client.post("/api/games", json={"challenge": "BBB7-Y38M-X6PW"}).json()
    client.post(f"/api/games/{game['id']}/guesses", json={"guess": "crump"})
    assert client.get(f"/api/games/{game['id']}/hint").json()["guess"] == "crumb"
    assert client.get(f"/api/games/{game['id']}/review").json()["error"]["code"] == "no-review"
