import pytest

VARIANTS = ["--lies 1", "--lies every-row", "--variant fib", "--boards 2", "--variant absurd"]
each_variant = pytest.mark.parametrize("variant", VARIANTS)


@each_variant
@pytest.mark.parametrize(
    "words", ["--game nerdle --length 6", "--lang ru --scoring simple --strategy probe"]
)
def test_evaluate_beats_every_host(wordwit, variant, words):
    options = f"{variant} {words} --sample 6 --json".split()
    (result,) = wordwit("evaluate", *options).objects
    assert (result["games"], result["lost"]) == (1 if "absurd" in variant else 6, 0)


@each_variant
def test_an_opener_is_played_and_scored(wordwit, family, variant):
    options = [*family, *variant.split(), "--opener", "mills", "--json"]
    (suggestion,) = wordwit("suggest", *options).objects
    assert [each["guess"] for each in suggestion["ranking"]] == [suggestion["guess"]] == ["mills"]
    assert wordwit("evaluate", *options, "--sample", 3).objects[0]["opener"] == "mills"


@each_variant
def test_cover_is_refused_by_name(wordwit, family, variant):
    result = wordwit("suggest", *family, *variant.split(), "--strategy", "cover", "--json")
    assert result.exit_code == 2
    assert result.objects[0]["error"]["code"] == "bad-combination"
    assert "--strategy cover" in result.objects[0]["error"]["message"]


def test_the_dodger_takes_no_secrets(wordwit, family):
    result = wordwit("evaluate", *family, "--variant", "absurd", "--secrets", family[-1], "--json")
    assert result.exit_code == 2
    assert "--secrets" in result.objects[0]["error"]["message"]


def test_assist_follows_two_boards_to_the_end(wordwit, family):
    lines = "bumph:BBYBB/BBBBY\nGGGGG/BGGGG\nGGGGG\n"
    steps = wordwit("assist", *family, "--boards", 2, "--json", input=lines).objects
    assert [step["remaining"] for step in steps] == [[4, 4], [1, 1], [1, 1], [1, 1]]
    assert [step["guess"] for step in steps[1:3]] == ["mills", "hills"]
    assert [step["solved"] for step in steps] == [False, False, False, True]


def test_one_lie_too_many_is_a_contradiction_with_repairs(wordwit, family):
    rows = ["bumph:BBYBB", "mills:BGGGG", "bumph:BBYBB"]
    result = wordwit("suggest", *family, "--lies", 1, *rows, "--json")
    error = result.objects[0]["error"]
    assert (result.exit_code, error["code"]) == (1, "contradiction")
    assert {"row": 1, "tile": 3, "mark": "B", "remaining": 1, "board": 1} in error["repairs"]
    assert "lies" in wordwit("suggest", *family, "--lies", 1, *rows).output
