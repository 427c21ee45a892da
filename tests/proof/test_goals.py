"""Every goal, rule, opening and weighting, against trying everything in plain Python."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import count, permutations
from random import Random

import pytest

from wordwit.advice import trees
from wordwit.advice.evaluation import evaluate
from wordwit.advice.puzzle import EVEN, Goal, Odds, Plan, Puzzle
from wordwit.errors import NoStrategy, hearing
from wordwit.games.loading import load_dictionary
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.guesses import rule_objections
from wordwit.games.tiles.scoring import Row, agreeing, score, split
from wordwit.proof.proving import prove
from wordwit.proof.verdict import ProofInterrupted
from wordwit.watch import Watch, watching


def brute_force(puzzle, rows, deadline):
    """From an opening to its least weight past the deadline, past the tries, and of guesses."""
    words, mode = puzzle.dictionary, puzzle.mode
    weights = dict(puzzle.odds.weights) or dict.fromkeys(words.answers, 1)

    def narrowed(legal, row, secrets):
        if mode.rule == "answers":
            return secrets
        return tuple(w for w in legal if not rule_objections(w, [row], mode.rule, mode.scoring))

    @cache
    def after(guess, secrets, legal, turn, due):
        costs = []
        for marks, group in split(guess, secrets, mode.scoring).items():
            if group == [guess]:
                price = (0 < deadline < turn, 0 < mode.limit < turn, turn - len(rows))
                costs.append([weights[guess] * each for each in price])
            else:
                left = narrowed(legal, Row(guess, marks), tuple(group))
                costs.append(best(tuple(group), left, turn + 1, due))
        return tuple(map(sum, zip(*costs, strict=True)))

    @cache
    def best(secrets, legal, turn, due):
        due = tuple(word for word in due if word in legal)
        if due and len(secrets) > 1 and turn != mode.limit:
            return after(due[0], secrets, legal, turn, due[1:])
        telling = (w for w in legal if w in secrets or len(split(w, secrets, mode.scoring)) > 1)
        return min(after(guess, secrets, legal, turn, ()) for guess in telling)

    secrets = tuple(agreeing(words.answers, rows, mode.scoring))
    legal = secrets if mode.rule == "answers" else words.guesses
    for row in rows:
        legal = narrowed(legal, row, secrets)
    return legal, lambda opening: after(opening[0], secrets, legal, len(rows) + 1, opening[1:])


def figures(puzzle, rows, goal, opening, solved):
    """What a standing should say: `worst`, `won` and `mean`; None if it has no strategy."""
    weights = dict(puzzle.odds.weights)
    secrets = agreeing(puzzle.dictionary.answers, rows, puzzle.mode.scoring)
    whole = sum(weights.get(secret, 1) for secret in secrets)
    if goal.name == "worst":
        worst = next(tries for tries in count(1) if solved(tries)(opening)[0] == 0)
        late, lost, guesses = solved(worst)(opening)
        return None if lost else ((worst, guesses), (worst, None, guesses / whole))
    late, lost, guesses = solved(goal.guesses)(opening)
    if goal.name == "mean":
        return None if lost else ((guesses,), (None, None, guesses / whole))
    uneven = len({weights.get(secret) for secret in secrets}) > 1
    won = Fraction(whole - late, whole) * (1 if uneven else len(secrets))
    return (late, lost, guesses), (None, float(won), guesses / whole)


def random_game(dice, rule, weighted, answers=9, guesses=13):
    words = ["".join(dice.choices("abcde", k=3)) for _ in range(guesses)]
    words = Dictionary.of(words[:answers], words)
    # Powers of two, which a table of whole weights holds exactly.
    weights = tuple((word, dice.choice([1, 2, 8, 64])) for word in words.answers)
    scoring, tries = dice.choice(["standard", "simple"]), dice.choice([0, 3, 4, 6])
    mode = Mode.named(rule=rule, scoring=scoring, tries=tries)
    puzzle, rows = Puzzle(words, mode, odds=Odds(weights) if weighted else EVEN), []
    if dice.random() < 0.3:
        guess, secret = dice.sample(words.answers, 2)
        rows = [Row(guess, score(guess, secret, scoring))]
    return puzzle, rows


def check(puzzle, rows, goal, openings, **options):
    """The proof must be that of the best of the openings, and its tree must bear it out."""
    solved = cache(lambda deadline: brute_force(puzzle, rows, deadline)[1])
    found = {opening: figures(puzzle, rows, goal, opening, solved) for opening in openings}
    ranked = sorted((each[0], opening, each[1]) for opening, each in found.items() if each)
    if not ranked:
        with pytest.raises(NoStrategy):
            prove(puzzle, rows, goal=goal, **options)
        return
    proof = prove(puzzle, rows, goal=goal, tree=True, **options)
    assert proof.proven
    assert found[proof.guesses][0] == ranked[0][0]
    assert (proof.worst, proof.won, proof.mean) == pytest.approx(ranked[0][2])
    assert proof.bound == getattr(proof, {"within": "won"}.get(goal.name, goal.name))
    once = {}
    for _, opening, each in ranked:
        once.setdefault(frozenset(opening), (opening, pytest.approx(each)))
    listed = [(each.guesses, (each.worst, each.won, each.mean)) for each in proof.ranking]
    assert listed == [*once.values()][: options.get("top", 0)]

    games, mode = trees.games_of(proof.tree.values()), puzzle.mode
    if rows and proof.guess == rows[0].guess:  # a plain tree would seem to spell out the row
        return
    replayed = trees.verify(games, puzzle.dictionary, replace(mode, tries=0), rows)
    assert replayed.total == proof.total
    ends = [len(rows) + len(game) for game in proof.tree.values()]
    assert sum(0 < mode.limit < end for end in ends) == proof.lost
    assert proof.worst in (None, max(ends))
    if goal.name == "within" and not proof.weighted:
        assert sum(end <= goal.guesses for end in ends) == proof.won


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("rule", ["any", "hard", "ultra", "answers"])
@pytest.mark.parametrize("goal", ["mean", "worst", "within:2", "within:3"])
def test_it_proves_what_brute_force_finds(goal, rule, weighted):
    dice, goal = Random(f"{goal} {rule} {weighted}"), Goal.parse(goal)
    for _ in range(4):
        puzzle, rows = random_game(dice, rule, weighted)
        legal, _ = brute_force(puzzle, rows, 0)
        check(puzzle, rows, goal, [(word,) for word in legal])
        check(puzzle, rows, goal, [(word,) for word in legal], top=dice.choice([1, 5, 99]))
        fresh = [word for word in legal if word not in dict(rows)]
        for size in (1, 2, 3):
            opening = tuple(dice.sample(fresh, min(size, len(fresh))))
            check(puzzle, rows, goal, [opening], opener=opening)


def test_the_best_pairs_are_those_of_brute_force():
    dice = Random(2)
    for _ in range(12):
        puzzle, rows = random_game(dice, "any", False, answers=16, guesses=18)
        pairs = list(permutations(puzzle.dictionary.guesses, 2))
        top = dice.choice([1, 4, 30])
        check(puzzle, rows, Goal(), pairs, size=2, top=top, jobs=dice.choice([1, 2]))


def sample(answers, guesses, **mode):
    words, dice = load_dictionary("wordle", "en", 4), Random(1)
    lists = dice.sample(words.answers, answers), dice.sample(words.guesses, guesses)
    return Puzzle(Dictionary.of(*lists), Mode.named(**mode))


@pytest.mark.parametrize("rule", ["any", "hard"])
def test_openers_are_skipped_just_as_evaluate_skips_them(rule):
    puzzle = sample(80, 60, rule=rule, tries=0)
    openers = puzzle.dictionary.answers[10:40:10]
    played = evaluate(puzzle, Plan(openers=openers, hedge=False))
    assert prove(puzzle, opener=openers).total == played.total


def test_a_word_that_is_no_answer_counts_like_any_other():
    """Advice takes such words for more or less likely, by how common they are."""
    puzzle, rows = Puzzle(load_dictionary("wordle", "en")), [Row("bills", "BGGGG")]
    proof = prove(puzzle, rows, "bumph", goal=Goal.parse("within:3"))
    assert (proof.widened, proof.weighted, proof.mean) == (True, False, proof.total / proof.secrets)


@pytest.mark.parametrize(
    ("opener", "goal", "won"),
    [
        ((), "within:2", 150),
        (["trace"], "within:3", 1388),
        (["salet"], "within:3", 1369),
        (["query", "mango"], "within:4", 1919),
        (["parse", "clint"], "within:4", 2253),
    ],
)
def test_known_classic_wins(classic, opener, goal, won):
    proof = prove(Puzzle(classic.dictionary), opener=opener, goal=Goal.parse(goal))
    assert (proof.won, proof.proven) == (won, True)


def interrupted(puzzle, stop_now, **options):
    class Impatient(Watch):
        def check(self):
            if stop_now(None):
                raise KeyboardInterrupt

    def progress(task, done, total):
        if stop_now(done):
            raise KeyboardInterrupt

    with watching(Impatient(progress)), pytest.raises(ProofInterrupted) as caught:
        prove(puzzle, **options)
    return caught.value


WITHIN_TWO = {"goal": Goal.parse("within:2")}


@pytest.mark.parametrize("options", [WITHIN_TWO, {"size": 2}, {"size": 2, "top": 3}])
def test_an_interrupted_contest_resumes(home, options):
    puzzle, notices, reports = sample(60, 100), [], []
    whole = prove(puzzle, **options)
    stop = interrupted(puzzle, lambda done: done == 5, resume=True, **options)
    assert not stop.best.proven
    if whole.won:
        assert stop.best.won <= whole.won <= stop.bound
    else:
        assert stop.best.mean >= whole.mean >= stop.bound > 2
    with watching(Watch(lambda task, done, total: reports.append(done))), hearing(notices.append):
        proof = prove(puzzle, resume=True, **options)
    assert replace(proof, nodes=whole.nodes) == whole
    assert ([notice.code for notice in notices], reports[0]) == (["proof-resumed"], 6)
    assert not list(home.glob("cache/proofs/*"))


def test_other_weights_start_afresh():
    puzzle, notices = sample(60, 100), []
    one, other = (
        replace(puzzle, odds=Odds(((word, 1),))) for word in puzzle.dictionary.answers[:2]
    )
    interrupted(one, lambda done: done == 5, resume=True, **WITHIN_TWO)
    with hearing(notices.append):
        prove(other, resume=True, **WITHIN_TWO)
    assert notices == []


@pytest.mark.parametrize("goal", ["mean", "worst", "within:4"])
def test_a_stop_at_any_point_gives_a_true_bound_and_no_proof(goal):
    puzzle = sample(120, 60)
    puzzle = replace(puzzle, odds=Odds(past=frozenset(puzzle.dictionary.answers[::3])))
    options = {"goal": Goal.parse(goal), "opener": puzzle.dictionary.answers[5]}
    whole, checks = prove(puzzle, **options), count()
    with pytest.raises(pytest.fail.Exception):  # it is never stopped, and counts the chances
        interrupted(puzzle, lambda _: next(checks) < 0, **options)
    chances = next(checks)
    for last in (0, chances // 4, chances // 2, 3 * chances // 4):
        left = iter(range(last))
        stop = interrupted(puzzle, lambda _, left=left: next(left, None) is None, **options)
        assert not (stop.best and stop.best.proven)
        assert stop.bound >= whole.won if whole.won else stop.bound <= whole.bound
