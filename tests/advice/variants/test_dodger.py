from random import Random

import pytest

from wordwit.advice.evaluation import evaluate
from wordwit.advice.puzzle import Plan, Puzzle
from wordwit.advice.suggest import suggest
from wordwit.advice.variants import dodger
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.hosts import Dodger
from wordwit.games.tiles.scoring import Row, agreeing

# Words that are alike, so that wins are long and the host often has a tie to break.
ALIKE = [word for word in load_dictionary().answers if word[1] == "a" and word.endswith("er")]


def dodged(words, guess):
    row = Row(guess, Dodger(words, "standard").reply(guess, []))
    return tuple(agreeing(words, [row], "standard"))


def shortest_win(words, rule):
    """Try every guess in every position against the real host."""
    positions, turns = {tuple(words)}, 1
    while all(len(left) > 1 for left in positions):
        turns += 1
        positions = {
            dodged(left, guess)
            for left in positions
            for guess in (words if rule == "any" else left)
        }
    return turns


@pytest.mark.parametrize("rule", ["any", "ultra"])
@pytest.mark.parametrize("seed", range(6))
def test_the_win_is_the_shortest_there_is(seed, rule):
    words = sorted(Random(seed).sample(ALIKE, 18))
    puzzle = Puzzle(Dictionary.of(words), Mode.named(rule=rule, absurd=True))
    suggestion, least = suggest(puzzle, Plan()), shortest_win(words, rule)
    assert suggestion.proven
    assert suggestion.ranking[0] == (suggestion.guess, least)
    assert evaluate(puzzle, Plan()).histogram == {least: 1}


def test_a_search_that_runs_out_of_work_proves_nothing(monkeypatch):
    puzzle = Puzzle(Dictionary.of(ALIKE[:20]), Mode.named(absurd=True))
    assert suggest(puzzle, Plan()).proven
    monkeypatch.setattr(dodger, "WORK", 0)
    assert not suggest(puzzle, Plan()).proven


def test_probe_leaves_fewest_words_and_eliminate_keeps_to_the_candidates():
    puzzle = Puzzle(
        Dictionary.of(["bills", "fills", "hills", "mills"], ["bumph"]), Mode.named(absurd=True)
    )
    assert suggest(puzzle, Plan("probe")).ranking[0] == ("bumph", 3)
    assert suggest(puzzle, Plan("eliminate")).ranking[0] == ("bills", 1)
    assert evaluate(puzzle, Plan("probe")).total == 2
    assert evaluate(puzzle, Plan("eliminate")).total == 4


def test_the_classic_host_is_beaten_in_four_and_no_sooner(classic):
    puzzle = Puzzle(classic.dictionary, Mode.named(absurd=True))
    assert suggest(puzzle, Plan(), [Row("terns", "BBBBB")]).remaining == 256
    first = suggest(puzzle, Plan())
    assert (first.ranking[0].score, first.proven) == (4, True)
    assert evaluate(puzzle, Plan()).histogram == {4: 1}


def test_a_win_too_long_to_search_is_played_greedily():
    strangers = [chr(0x4E00 + number) * 2 for number in range(1100)]
    suggestion = suggest(Puzzle(Dictionary.of(strangers), Mode.named(absurd=True)), Plan())
    assert (suggestion.ranking[0].score, suggestion.proven) == (1100, False)
