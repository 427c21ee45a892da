import pytest

from wordwit.proof import checkpoint, contest, prover

MINI = ("prove", "--game", "nerdle", "--length", 5)


def test_json_and_the_tree(wordwit, family, tmp_path):
    result = wordwit("prove", *family, "--tree", tmp_path / "tree", "--json")
    (proof,) = result.objects
    assert [proof[key] for key in ("guess", "total", "mean", "proven")] == ["bumph", 8, 2, True]
    assert (tmp_path / "tree").read_text() == "bumph bills\nbumph fills\nbumph hills\nbumph mills\n"


def test_tells_a_proven_opener_from_a_proven_best(wordwit, family):
    assert "no guess is better than BUMPH" in wordwit("prove", *family).stdout
    fixed = wordwit("prove", *family, "--opener", "bills", "--memory", "1.5gb", "--jobs", 9).stdout
    assert "no strategy that opens with BILLS" in fixed
    assert "Guesses in total: 10." in fixed


@pytest.mark.parametrize(
    ("arguments", "status", "code"),
    [
        (["--tries", 1], 1, "no-strategy"),
        (["--tries", 3, "--rule", "hard", "--opener", "bills"], 1, "no-strategy"),
        (["bills:YYYYY"], 1, "contradiction"),
        (["--memory", "lots"], 2, "bad-memory"),
        (["--memory", "0"], 2, "too-large"),
        (["--jobs", -1], 2, "bad-jobs"),
        (["--opener", "bills,zzzzz"], 2, "bad-guess"),
        (["--goal", "best"], 2, "bad-goal"),
        (["--goal", "within:7"], 2, "bad-goal"),
        (["--goal", "within:1", "bills:BGGGG"], 2, "bad-goal"),
        (["--goal", "worst", "--tries", 1], 1, "no-strategy"),
        (["--goal", "within:2", "--jobs", 2], 2, "bad-combination"),
        (["--goal", "within:2", "--memory", "1G"], 2, "bad-combination"),
        (["--goal", "within:4", "--cluster", "local"], 2, "bad-combination"),
        (["--size", 2, "--opener", "bills"], 2, "bad-combination"),
        (["--size", 2, "--rule", "hard"], 2, "bad-combination"),
        (["--size", 2, "--goal", "worst"], 2, "bad-combination"),
        (["--game", "hangman"], 2, "bad-combination"),
    ],
)
def test_failures_leave_no_tree(wordwit, family, tmp_path, arguments, status, code):
    result = wordwit("prove", *family, *arguments, "--tree", tmp_path / "tree", "--json")
    assert (result.exit_code, result.objects[0]["error"]["code"]) == (status, code)
    assert not (tmp_path / "tree").exists()


def test_a_bad_tree_file_is_refused_before_the_proof(wordwit, family, tmp_path):
    answers = family[1].read_text()
    for tree in (tmp_path, tmp_path / "no" / "tree", family[1]):
        result = wordwit("prove", *family, "--tree", tree, "--json")
        assert (result.exit_code, list(result.objects[0])) == (2, ["error"])
    assert family[1].read_text() == answers


def test_ctrl_c_gives_the_best_so_far_and_the_same_command_resumes(wordwit, monkeypatch):
    def press_ctrl_c(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(prover, "QUICK_WORK", 0)
    with monkeypatch.context() as patch:
        patch.setattr(checkpoint.Checkpoint, "save_now_and_then", press_ctrl_c)
        first = wordwit(*MINI, "--json")
    assert (first.exit_code, first.objects[0]["proven"]) == (130, False)
    assert "Progress is saved" in first.stderr
    second = wordwit(*MINI, "--json")
    assert (second.exit_code, second.objects[0]["proven"]) == (0, True)
    assert "Resuming" in second.stderr
    assert second.objects[0]["total"] == 374 <= first.objects[0]["total"]


def test_top_lists_exact_totals_and_ties_go_by_the_alphabet(wordwit, family):
    (proof,) = wordwit("prove", *family, "--top", 3, "--json").objects
    assert proof["ranking"] == [
        {"guess": "bumph", "total": 8},
        {"guess": "bills", "total": 10},
        {"guess": "fills", "total": 10},
    ]
    assert "2  BILLS     10  2.5000" in wordwit("prove", *family, "--top", 3).stdout


def test_a_tree_in_selbys_format_passes_verify(wordwit, family, tmp_path):
    tree = tmp_path / "tree"
    wordwit("prove", *family, "--tree", tree, "--tree-format", "selby")
    assert tree.read_text().startswith("bumph BBBBB1 fills GGGGG2\n      BBBBY1 hills")
    assert wordwit("verify", tree, *family, "--json").objects[0]["total"] == 8


@pytest.mark.parametrize(
    ("options", "figures", "said"),
    [
        ("--goal worst", {"goal": "worst", "worst": 2, "bound": 2}, "is won by guess 2."),
        ("--goal worst bills:BGGGG", {"worst": 3, "total": 6}, "is won by guess 3."),
        ("--goal within:1", {"won": 1, "lost": 0, "guess": "bills"}, "by guess 1: 1 (25.0%)."),
        ("--goal within:1 --tries 2", {"won": 1, "lost": 2}, "Games lost: 2."),
        ("--goal within:2 --top 2 --jobs 1", {"won": 4}, "2  BILLS               2     10"),
        ("--opener bills,bumph", {"guesses": ["bills", "bumph"], "total": 10}, "BILLS, BUMPH does"),
        ("--size 2 --jobs 2", {"guesses": ["bumph", "bills"], "total": 8}, "no pair of words"),
    ],
)
def test_each_goal_has_its_figures(wordwit, family, options, figures, said):
    (proof,) = wordwit("prove", *family, *options.split(), "--json").objects
    assert {key: proof[key] for key in figures} == figures
    assert said in wordwit("prove", *family, *options.split()).stdout


def test_a_past_answer_counts_for_less(wordwit, family, tmp_path):
    (tmp_path / "past").write_text("bills\nfills\nhills\n")
    options = ["prove", *family, "--past", tmp_path / "past", "--goal", "within:1"]
    (proof,) = wordwit(*options, "--json").objects
    assert (proof["guess"], proof["won"]) == ("mills", pytest.approx(0.9))
    assert "Chance to win by guess 1: 90.0%." in wordwit(*options).stdout


def test_ctrl_c_before_any_strategy_gives_the_bound(wordwit, family, monkeypatch):
    def press_ctrl_c(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(contest.Contest, "run", press_ctrl_c)
    options = ["prove", *family, "--goal", "within:1"]
    result = wordwit(*options, "--json")
    assert (result.exit_code, result.objects) == (
        130,
        [{"guess": None, "proven": False, "goal": "within:1", "bound": 1}],
    )
    assert "the wins by guess 1 cannot be more than 1." in wordwit(*options).stdout


def test_no_pair_is_not_the_same_as_no_strategy(wordwit, family):
    result = wordwit("prove", *family, "--size", 2, "--tries", 1)
    assert (result.exit_code, "that opens with two fixed words" in result.stderr) == (1, True)
