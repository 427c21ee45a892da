import pytest

SUGGEST = ("suggest", "--game", "hangman")
EVALUATE = ("evaluate", "--game", "hangman")


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("abb acc add aee xyy yxy yyx bill fill hill\n")
    return ["--words", tmp_path / "words.txt"]


def test_a_suggestion_lists_the_words_left(wordwit):
    pattern = ("?", "A", ".", "_", "a", "*")
    (advice,) = wordwit(*SUGGEST, *pattern, "--misses", "xyz", "--json").objects
    assert advice["remaining"] == len(advice["candidates"])
    assert {"carnal", "madman"} & set(advice["candidates"])
    assert not {"banana", "hazard"} & set(advice["candidates"])
    assert advice["chances"]["madman"] > advice["chances"]["radian"]
    assert f"Try “{advice['guess']}”" in wordwit(*SUGGEST, "_a__a_", "--misses", "xyz").stdout


@pytest.mark.parametrize(("tries", "letter"), [(0, "a"), (1, "x")])
def test_tries_change_the_advice(wordwit, words, tries, letter):
    (advice,) = wordwit(*SUGGEST, *words, "--length", 3, "--tries", tries, "--json").objects
    assert (advice["guess"], advice["remaining"]) == (letter, 7)


def test_only_answers_are_widened_to_the_bundled_words(wordwit, words):
    (alone,) = wordwit(*SUGGEST, "j_mp_d", *words, "--json").objects
    (widened,) = wordwit(*SUGGEST, "j_mp_d", "--answers", words[1], "--json").objects
    assert (alone["candidates"], widened["candidates"]) == ([], ["jumped"])


def test_words_and_messages_have_their_own_languages(wordwit):
    result = wordwit(*SUGGEST, "кро_о_ил", "--lang", "ru", "--ui-lang", "bg")
    assert "честотата на буквите" in result.stdout  # the к would have opened twice
    result = wordwit(*SUGGEST, "кроко_ил", "--lang", "ru", "--ui-lang", "bg")
    assert "Пасва 1 дума.  крокодил\nОпитайте „д“" in result.stdout


def test_a_contradiction_has_its_own_status(wordwit):
    result = wordwit(*SUGGEST, "_a_", "--misses", "a", "--json")
    assert (result.exit_code, result.objects[0]["error"]["code"]) == (1, "contradiction")


@pytest.mark.parametrize("command", [(*SUGGEST, "____"), EVALUATE])
@pytest.mark.parametrize(
    "option",
    ["--strategy cover", "--opener e", "--rule hard", "--lies 1", "--boards 2", "--scoring simple"],
)
def test_options_of_the_tile_games_are_refused_by_name(wordwit, command, option):
    result = wordwit(*command, *option.split())
    assert result.exit_code == 2
    assert f"{option.split()[0]} has no meaning in Hangman." in result.stderr


def test_an_evaluation_covers_every_length(wordwit, words):
    (result,) = wordwit(*EVALUATE, *words, "--tries", 1, "--json").objects
    assert (result["games"], result["lost"], result["baseline"]["lost"]) == (10, 6, 8)
    assert (result["total"], result["mean"], result["histogram"]) == (6, 0.6, {"0": 4, "1": 6})
    lengths = [(each["length"], each["games"], each["opener"]) for each in result["lengths"]]
    assert lengths == [(3, 7, "x"), (4, 3, "b")]
    table = " ".join(wordwit(*EVALUATE, *words, "--tries", 1).stdout.split())
    assert "3 7 3 (1) 0.57 (0.86) 4 3 1 (1) 0.67 (0.67) All 10 4 (2)" in table


def test_an_evaluation_of_a_sample_or_of_given_secrets(wordwit, words, tmp_path):
    (sampled,) = wordwit(*EVALUATE, *words, "--length", 3, "--sample", 4, "--json").objects
    assert (sampled["games"], len(sampled["lengths"])) == (4, 1)
    (tmp_path / "secrets.txt").write_text("bill\nzzzz\n")
    (given,) = wordwit(*EVALUATE, *words, "--secrets", tmp_path / "secrets.txt", "--json").objects
    assert (given["games"], given["unknown"]) == (1, 1)
