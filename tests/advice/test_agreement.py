"""The assistant, a review and `evaluate` give one answer to one question."""

from random import Random

import pytest

from wordwit.advice.evaluation import evaluate
from wordwit.advice.puzzle import Odds, Plan, Puzzle
from wordwit.advice.review import review
from wordwit.advice.suggest import suggest
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import Row, score


def random_puzzle(dice):
    words = load_dictionary(lang=dice.choice(["en", "ru", "bg"]), length=dice.choice([4, 5, 6]))
    if dice.random() < 0.4:  # with the book and rarer words
        return Puzzle(words, vocabulary="familiar")
    words = Dictionary.of(dice.sample(words.answers, 120), dice.sample(words.guesses, 300))
    mode = Mode.named(rule=dice.choice(["any", "hard", "ultra"]), tries=dice.choice([0, 3, 6]))
    return Puzzle(words, mode, odds=Odds(past=frozenset(dice.sample(words.answers, 30))))


@pytest.mark.parametrize("seed", range(10))
def test_they_agree(seed, monkeypatch):
    # With little work few moves are proven, and only the others could differ.
    monkeypatch.setattr("wordwit.advice.appraisal.MOVE_WORK", 10**7)
    dice = Random(seed)
    puzzle, plan = random_puzzle(dice), Plan(hedge=seed % 3 > 0, top=dice.choice([1, 5, 9]))
    secret = dice.choice(puzzle.dictionary.guesses if seed % 2 else puzzle.dictionary.answers)
    rows = []
    while not (rows and rows[-1].won):
        guess = suggest(puzzle, plan, rows).guess
        rows.append(Row(guess, score(guess, secret)))
    advised = [row.guess for row in rows]

    assert evaluate(puzzle, plan, [secret]).results[secret] == tuple(advised)
    own = review(puzzle, advised, hedge=plan.hedge)
    assert [(turn.best, turn.skill) for turn in own.turns] == [(each, 100) for each in advised]
    assert own.solver == rows

    opener = dice.choice([word for word in puzzle.dictionary.answers if word != secret])
    other = review(puzzle, [opener, secret], hedge=plan.hedge)
    first = Row(other.turns[0].guess, other.turns[0].marks)
    assert other.turns[1].best == suggest(puzzle, plan, [first]).guess
    assert other.solver == rows
