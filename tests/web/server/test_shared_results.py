"""Results as each game shares them, through the terminal and the web API."""

import pytest

from wordwit.games.tiles.scoring import score


def grid(guesses, secret, squares="⬛🟨🟩"):
    drawing = str.maketrans(dict(zip("BYG", squares, strict=True)))
    return "\n".join(score(guess, secret).translate(drawing) for guess in guesses)


def abreast(guesses, secrets):
    """Two boards to a band. Black rows pad the one that was solved first."""
    bands = []
    for pair in zip(secrets[::2], secrets[1::2], strict=True):
        turns = [guesses.index(each) + 1 if each in guesses else len(guesses) for each in pair]
        boards = [
            grid(guesses[:turn], secret, "⬜🟨🟩").split() + ["⬛" * 5] * (max(turns) - turn)
            for turn, secret in zip(turns, pair, strict=True)
        ]
        bands.append("\n".join(map(" ".join, zip(*boards, strict=True))))
    return "\n\n".join(bands)


ENGLISH = ["crane", "moist", "shame"]
RUSSIAN = ["океан", "доска", "кошка"]
BULGARIAN = ["време", "книга", "вятър"]
EQUATIONS = ["48-32=16", "10+25=35", "12+35=47"]
MANY = [*ENGLISH, "pilot", "crumb", "fudge", "whisk", "jolly"]
FOUR = ["shame", "pilot", "crumb", "moist"]
EIGHT = ["shame", "pilot", "crumb", "moist", "jolly", "fudge", "vixen", "whisk"]
WHITE = ["⬜\ufe0f", "🟨", "🟩"]

# The text, its guesses, game and language, and each board's secret.
RESULTS = {
    "wordle": (
        f"Wordle 1,402 3/6\n\n{grid(ENGLISH, 'shame')}\n\nWordleBot\nSkill 91/99\nLuck 38/99",
        *(ENGLISH, "wordle", "en", ["shame"]),
    ),
    "nerdle": (
        f"nerdlegame 801 3/6\n\n{grid(EQUATIONS, '12+35=47', '⬛🟪🟩')}\n\nexample.org #nerdle",
        *(EQUATIONS, "nerdle", "en", ["12+35=47"]),
    ),
    "russian": (
        f"Игра Wordle (RU) День #301 3/6\n\n{grid(RUSSIAN, 'кошка', WHITE)}\n\n#вордли\n\n"
        "Отгадайте слово на https://example.org/",
        *(RUSSIAN, "wordle", "ru", ["кошка"]),
    ),
    "bulgarian": (
        f"Уърдъл 🇧🇬 412 3/6\n\n{grid(BULGARIAN, 'вятър', WHITE)}\n\n#уърдъл example.org",
        *(BULGARIAN, "wordle", "bg", ["вятър"]),
    ),
    "dordle on one line": (
        f"Daily Dordle 0597 3&4/7 {abreast(MANY[:4], FOUR[:2])} example.org".replace("\n", " "),
        *(MANY[:4], "wordle", "en", FOUR[:2]),
    ),
    "quordle": (
        f"🙂 Daily Quordle 77\n3️⃣4️⃣\n5️⃣2️⃣\nexample.org/games\n{abreast(MANY[:5], FOUR)}",
        *(MANY[:5], "wordle", "en", FOUR),
    ),
    "octordle": (
        f"Daily Octordle #42\n3️⃣4️⃣\n5️⃣2️⃣\n8️⃣6️⃣\n🟥7️⃣\nexample.org\n{abreast(MANY, EIGHT)}",
        *(MANY, "wordle", "en", EIGHT),
    ),
}


def replies(guesses, secrets):
    return [
        "/".join(score(each if each in guesses[:turn] else guess, each) for each in secrets)
        for turn, guess in enumerate(guesses)
    ]


@pytest.mark.parametrize("chosen", [{}, {"game": "nerdle", "length": 8, "boards": 2}])
@pytest.mark.parametrize("name", RESULTS)
def test_the_text_sets_the_puzzle(client, name, chosen):
    text, guesses, game, lang, secrets = RESULTS[name]
    bare = client.post("/api/paste", json={"text": text, **chosen}).json()
    assert (bare["game"], bare["lang"], bare["boards"]) == (game, lang, len(secrets))
    assert bare["rows"] == [{"guess": None, "marks": each} for each in replies(guesses, secrets)]

    text += f"\n\nTough today! I tried {', '.join(guesses[:-1])} and {guesses[-1]}."
    told = client.post("/api/paste", json={"text": text, **chosen}).json()
    assert [row["guess"] for row in told["rows"]] == guesses


@pytest.mark.parametrize("name", ["wordle", "russian", "bulgarian", "quordle"])
def test_the_assistant_asks_for_the_guesses(wordwit, tmp_path, name):
    text, guesses, *_ = RESULTS[name]
    (tmp_path / "result.txt").write_text(text, "utf-8")
    typed = "\n".join(guesses)
    result = wordwit("assist", "--paste", tmp_path / "result.txt", "--json", input=typed)
    assert (result.exit_code, result.objects[-1]["solved"]) == (0, True)


@pytest.mark.parametrize(("guesses", "lang"), [(RUSSIAN, "ru"), (BULGARIAN, "bg")])
def test_without_a_title_the_letters_tell_the_language(client, guesses, lang):
    text = f"{grid(guesses, guesses[-1])}\n{' '.join(guesses)}"
    assert client.post("/api/paste", json={"text": text}).json()["lang"] == lang


def test_a_review_takes_the_language_unless_one_was_given(wordwit):
    command = ["review", "--paste", "-", *RUSSIAN, "--json"]
    text = RESULTS["russian"][0]
    assert wordwit(*command, input=text).objects[0]["secret"] == "кошка"
    assert wordwit(*command, "--lang", "en", input=text).exit_code == 2


def test_a_result_on_several_boards_tells_its_secrets_to_the_review(client):
    body = {"paste": RESULTS["quordle"][0], "guesses": MANY[:5]}
    review = client.post("/api/review", json=body).json()
    assert (review["secrets"], review["won"], len(review["turns"])) == (FOUR, True, 5)


@pytest.mark.parametrize("secret", ["pilot,crumb", ",".join(FOUR), None])
def test_the_secrets_of_lost_boards_are_needed(client, secret):
    body = {"paste": abreast(MANY[:3], FOUR), "guesses": MANY[:3], "secret": secret}
    review = client.post("/api/review", json=body).json()
    if secret:
        assert (review["secrets"], review["won"]) == (FOUR, False)
    else:
        assert review["error"]["code"] == "bad-paste"
