import pytest


def test_each_game_is_shown_only_when_asked_for(wordwit, family):
    options = ["evaluate", *family, "--strategy", "eliminate", "--tries", 3]
    assert "results" not in wordwit(*options, "--json").objects[0]
    (result,) = wordwit(*options, "--each", "--json").objects
    assert result["results"]["fills"] == ["bills", "fills"]
    assert sum(map(len, result["results"].values())) == result["total"]
    assert "mills  4! bills fills hills mills\n" in wordwit(*options, "--each").stdout


def test_the_share_won_by_each_guess_stops_at_the_last_try(wordwit, family):
    options = ["evaluate", *family, "--strategy", "eliminate", "--tries", 3]
    (result,) = wordwit(*options, "--json").objects
    assert result["won_by"] == {"1": 0.25, "2": 0.5, "3": 0.75}
    assert "weighted_mean" not in result
    ends = [line.split()[-1] for line in wordwit(*options).stdout.splitlines()[1:6]]
    assert ends == ["then", "25.0%", "50.0%", "75.0%", "1"]


def test_the_weighted_mean_is_that_of_the_proof(wordwit, family, tmp_path):
    (tmp_path / "weights").write_text("bills 97\nfills 1\nhills 1\nmills 1\n")
    options = [*family, "--weights", tmp_path / "weights"]
    (played,) = wordwit("evaluate", *options, "--json").objects
    (proof,) = wordwit("prove", *options, "--json").objects
    assert played["weighted_mean"] == pytest.approx(1.06) == proof["mean"]
    assert played["mean"] == 2.5
    assert "likely it is: 1.0600." in wordwit("evaluate", *options).stdout


@pytest.mark.parametrize("tree_format", ["plain", "selby", "json"])
@pytest.mark.parametrize("strategy", ["entropy", "minimax"])
def test_the_tree_is_verified_with_the_same_total(wordwit, tmp_path, strategy, tree_format):
    game, tree = ["--game", "nerdle", "--length", 6, "--rule", "hard", "--json"], tmp_path / "tree"
    options = ["--strategy", strategy, "--tree", tree, "--tree-format", tree_format]
    (played,) = wordwit("evaluate", *game, *options).objects
    (verified,) = wordwit("verify", tree, *game).objects
    assert verified["histogram"] == played["histogram"]
    assert ("GGGGGG" in tree.read_text()) == (tree_format == "selby")


@pytest.mark.parametrize(
    ("options", "code"),
    [("--boards 2", "bad-combination"), ("--game hangman", "bad-option")],
)
def test_only_one_honest_board_has_a_tree(wordwit, tmp_path, options, code):
    tree = tmp_path / "tree"
    (result,) = wordwit("evaluate", *options.split(), "--tree", tree, "--json").objects
    assert (result["error"]["code"], tree.exists()) == (code, False)


def test_the_tree_never_replaces_an_input(wordwit, family, tmp_path):
    secrets = tmp_path / "secrets.txt"
    secrets.write_text("hills\n")
    result = wordwit("evaluate", *family, "--secrets", secrets, "--tree", secrets)
    assert (result.exit_code, secrets.read_text()) == (2, "hills\n")
