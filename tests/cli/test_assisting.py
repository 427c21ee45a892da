import pytest


@pytest.fixture
def assist(wordwit, family):
    def run(*lines, options=("--strategy", "eliminate")):
        result = wordwit("assist", *family, *options, "--json", input="\n".join(lines))
        assert result.exit_code == 0
        return [
            each["error"]["code"] if "error" in each else each["guess"] for each in result.objects
        ]

    return run


def test_marks_then_a_row_then_the_win(assist):
    assert assist("bgggg", "mills:-gggg", "ggggg", "ignored") == [
        "bills",
        "fills",
        "fills",
        "fills",
    ]


def test_bad_input_changes_nothing(assist):
    assert assist("", "bgg", "/why", "bgggg") == [
        "bills",
        "bad-marks",
        "bad-marks",
        "unknown-command",
        "fills",
    ]


def test_undo_and_a_refused_word(assist):
    assert assist("bgggg", "/refused", "/undo", "/undo", "/undo") == [
        "bills",
        "fills",
        "hills",
        "fills",
        "bills",
        "bills",
    ]


@pytest.mark.parametrize(
    ("way_out", "guess"),
    [("1", "hills"), ("bgggg", "hills"), ("/edit 2 bgggg", "hills"), ("/undo", "fills")],
)
def test_the_session_survives_a_contradiction(assist, way_out, guess):
    assert assist("bgggg", "bgggb", way_out) == ["bills", "fills", "contradiction", guess]


def test_an_earlier_row_can_be_edited(assist):
    assert assist("bgggg", "bgggg", "/edit 1 hills:bgggg", "/edit 9 x") == [
        "bills",
        "fills",
        "hills",
        "bills",
        "bad-row",
    ]


def test_a_start_in_contradiction_can_be_undone_row_by_row(assist):
    rows = ("--strategy", "eliminate", "bills:bgggg", "fills:bgggb")
    assert assist("/undo", "/undo", options=rows) == ["contradiction", "fills", "bills"]


def test_a_word_can_come_before_its_colours(wordwit, family):
    output = wordwit("assist", *family, input="mills\nbgggg\n/list\n").stdout
    assert "Now type the colours of MILLS." in output
    assert "bills fills hills (33% each)\n" in output


def test_widening_is_announced(wordwit, family):
    assert "rarer word" in wordwit("suggest", *family, "bills:GBBBB").stdout


def test_a_contradiction_in_suggest(wordwit, family):
    result = wordwit("suggest", *family, "bills:BGGGB", "--json")
    error = result.objects[0]["error"]
    assert (result.exit_code, error["code"], error["pattern"]) == (1, "contradiction", "_ i l l _")
    assert error["repairs"][0].items() >= {"row": 1, "tile": 5, "mark": "G"}.items()


def test_a_paste_asks_for_the_guesses_that_it_lacks(wordwit, family, tmp_path):
    paste = tmp_path / "paste.txt"
    paste.write_text("Wordle 1,234 X/6\n⬛🟩🟩🟩🟩 ||BILLS||\n⬛🟩🟩🟩🟩\n", "utf-16")
    result = wordwit("assist", *family, "--paste", paste, "--json", input="x\nfills\n")
    assert result.objects[0]["candidates"] == ["hills", "mills"]
    assert "row 2?\n ?  [?] [?] [?] [?]" in result.stderr
    result = wordwit("review", *family, "--paste", paste, "--json", input="fills\nmills\n")
    assert [turn["after"] for turn in result.objects[0]["turns"]] == [3, 2]


def test_a_review_says_why_the_possibilities_grew(wordwit):
    shown = wordwit("review", "salet", "moods", "jokes").stdout
    assert "8 before, 53 after" in shown
    assert shown.count("rarer words count from here") == 1


def test_a_game_that_we_shared_can_be_reviewed(wordwit, family):
    shared = wordwit("play", *family, "--secret", "hills", input="bumph\nhills\n").stdout
    result = wordwit("review", *family, "--paste", "-", "bumph", "hills", "--json", input=shared)
    assert [turn["marks"] for turn in result.objects[0]["turns"]] == ["BBBBY", "GGGGG"]
    result = wordwit("review", *family, "--paste", "-", "bumph", "mills", input=shared)
    assert (result.exit_code, "Row 1" in result.stderr) == (2, True)


def test_evaluate_and_openers(wordwit, family):
    (result,) = wordwit(
        "evaluate", *family, "--strategy", "eliminate", "--tries", 3, "--json"
    ).objects
    histogram = {"1": 1, "2": 1, "3": 1, "4": 1}
    assert result == {
        "opener": "bills",
        "games": 4,
        "total": 10,
        "mean": 2.5,
        "histogram": histogram,
        "won_by": {"1": 0.25, "2": 0.5, "3": 0.75},
        "lost": 1,
        "unknown": 0,
    }
    assert "4! █" in wordwit("evaluate", *family, "--strategy", "eliminate", "--tries", 3).stdout
    best = wordwit("openers", *family, "--json").objects[0]["ranking"][0]
    assert (best["guesses"], best["score"]) == (["bumph"], 2)


@pytest.mark.parametrize("start", ["Wordle 1,234 2/6*\n", "/paste"])
def test_a_result_pasted_at_the_prompt_is_not_taken_for_the_advised_guesses(wordwit, start):
    shared = f"\n{start}\n⬛⬛🟩⬛🟩 crane\n🟩🟩🟩⬛🟩 shade"
    result = wordwit("assist", "--strategy", "eliminate", input=shared)
    assert "shake shale shame shape shave" in result.stdout
    assert "should be" not in result.output
    assert ("hard rule" in result.output) == ("*" in start)
