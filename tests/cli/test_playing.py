import pytest


def test_an_object_for_each_line(wordwit):
    result = wordwit("play", "--secret", "abide", "--json", input="xx\nSPEED\n/help\nabide\n")
    refused, played, command, last = result.objects
    assert (refused["accepted"], refused["warnings"]) == (False, ["wrong-length"])
    assert "marks" not in refused
    assert (played["guess"], played["marks"], played["state"]) == ("speed", "BBYBY", "playing")
    assert "secret" not in played
    assert not command["accepted"]
    assert (last["state"], last["secret"], result.exit_code) == ("won", "abide", 0)


def test_the_expert_reveals_its_lie_and_a_seed_replays_it(wordwit):
    def game():
        moves = "crane\nmoist\nbulky\nfjord\n/giveup\n"
        return wordwit("play", "--level", "expert", "--seed", 3, "--json", input=moves).objects

    objects = game()
    assert objects == game()
    secret, turn = objects[-1]["secret"], objects[-1]["lie_turn"]
    lie = objects[turn - 1]
    (truth,) = wordwit("play", "--secret", secret, "--json", input=lie["guess"]).objects
    assert lie["marks"] != truth["marks"]


def test_several_boards(wordwit):
    result = wordwit(
        "play", "--boards", 2, "--secret", "abide,speed", "--json", input="speed\nabide"
    )
    assert result.objects[0]["marks"] == ["BBYBY", "GGGGG"]
    assert (result.objects[1]["state"], result.objects[1]["secret"]) == ("won", ["abide", "speed"])


def test_a_refusal_names_the_level_and_the_letter(wordwit):
    output = wordwit("play", "--level", "hard", "--secret", "abide", input="speed\ndrunk\n").stdout
    assert "The hard level refuses" in output
    assert "E is known to be present" in output


def test_a_hint_a_review_and_another_game(wordwit, family):
    result = wordwit("play", *family, "--secret", "hills", input="/hint\nbumph\nhills\nr\ny\n")
    assert "Play BUMPH." in result.stdout
    assert "Skill 100" in result.stdout
    assert result.stdout.count("Guess the word of 5 letters.") == 2
    assert result.exit_code == 0


def test_a_list_as_windows_saves_it(wordwit, tmp_path):
    (tmp_path / "list.txt").write_bytes("\ufeffCRANE\r\nSHAME\r\n".encode())
    result = wordwit("play", "--words", tmp_path / "list.txt", "--json", input="crane\n")
    assert result.objects[0]["accepted"]


def test_russian(wordwit):
    output = wordwit("play", "--lang", "ru", "--secret", "актер", input="АКТЁР\n").stdout
    assert "Осталось 6 попыток." in output
    assert "за 1 ход" in output


@pytest.mark.parametrize("text", ["[bold]x[/]", "\x1b[31mab", "/\x1b[2J", "/a\x1b[2J[red]"])
def test_markup_and_escape_codes_are_only_text(wordwit, text):
    result = wordwit("play", "--secret", "abide", input=f"{text}\n")
    assert "\x1b" not in result.stdout
    assert "“[”" in result.stdout or "\\x1b" in result.stdout or "“/”" in result.stdout
