import subprocess
import sys

import pytest


def test_a_game_starts_without_the_solver_or_the_server():
    command = [sys.executable, "-X", "importtime", "-m", "wordwit", "play"]
    run = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "wordwit.cli.prompt.tiles" in loaded
    assert loaded.isdisjoint(
        ["numba", "numpy", "starlette", "wordwit.present.review", "wordwit.app.assistant"]
    )


@pytest.mark.parametrize("strategy", ["optimal", "eliminate", "cover"])
def test_an_opener_waits_for_no_kernel(wordwit, tmp_path, monkeypatch, strategy):
    options = ["assist", "--json", "--strategy", strategy]
    warm = wordwit(*options).stdout
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "kernels"))
    command = [sys.executable, "-m", "wordwit", *options]
    cold = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    assert (cold.stdout, cold.stderr) == (warm, "")  # a compile would be announced


def test_the_covering_opener_is_scored_as_a_kernel_would(wordwit):
    (booked,) = wordwit("suggest", "--json", "--strategy", "cover").objects
    options = ["--strategy", "probe", "--opener", booked["guess"]]
    assert wordwit("suggest", "--json", *options).objects[0]["ranking"] == booked["ranking"]
