"""The search on random tables, against trying everything."""

from collections import defaultdict
from functools import cache
from random import Random

import numpy as np
import pytest

from wordwit.advice.goals import Pursuit
from wordwit.advice.puzzle import Goal
from wordwit.advice.search import ALL, Search, Table
from wordwit.errors import BadInput
from wordwit.watch import Stopped, Watch, watching


def random_table(dice, secrets, guesses, replies, ruled):
    cells = np.array([[dice.randrange(replies) for _ in range(guesses)] for _ in range(secrets)])
    np.fill_diagonal(cells, replies)
    choices = dice.choice([[1], [1, 2, 3], [1, 40, 1000], [1, 10**9]])
    weights = sorted(dice.choices(choices, k=secrets), reverse=True)
    probes = np.array([dice.random() < 0.8 for _ in range(guesses)])
    legal = defaultdict(lambda: dice.getrandbits(guesses) | dice.getrandbits(guesses))
    rule = (lambda guess, reply: legal[guess, reply]) if ruled else None
    return Table(cells.astype(np.uint8), weights, probes, rule)


def groups_of(table, secrets, guess):
    groups = defaultdict(list)
    for secret in secrets:
        if secret != guess:
            groups[int(table.replies[secret, guess])].append(secret)
    return groups


def brute_force(table, deadlines, fixed=(), tries=0):
    """For each opener, the least weight past each deadline in turn, and then the least guesses."""

    def after(guess, secrets, played, legal, due):
        won = table.weights[guess] if guess in secrets else 0
        costs = [[*(won * (0 < each <= played) for each in deadlines), won * (played + 1)]]
        for reply, group in groups_of(table, secrets, guess).items():
            left = legal & table.rule(guess, reply) if table.rule else ALL
            costs.append(best(tuple(group), played + 1, left, due))
        return tuple(map(sum, zip(*costs, strict=True)))

    def choices(secrets, legal):
        probes = (each for each in np.flatnonzero(table.probes).tolist() if legal >> each & 1)
        return {*secrets, *(each for each in probes if len(groups_of(table, secrets, each)) > 1)}

    @cache
    def best(secrets, played, legal, due):
        due = [each for each in due if legal >> each & 1]
        if due and len(secrets) > 1 and played + 1 != tries:
            return after(due[0], secrets, played, legal, tuple(due[1:]))
        return min(after(guess, secrets, played, legal, ()) for guess in choices(secrets, legal))

    secrets = tuple(range(len(table.weights)))
    openers = fixed[:1] or choices(secrets, ALL)
    return {str(guess): after(guess, secrets, 0, ALL, fixed[1:]) for guess in openers}


def cost_of(table, tree, deadlines):
    games = [(table.weights[int(secret)], len(game)) for secret, game in tree.items()]
    late = (sum(weight for weight, length in games if 0 < each < length) for each in deadlines)
    return (*late, sum(weight * length for weight, length in games))


def check_is_a_strategy(table, tree):
    """The same replies always lead to the same guess, which is legal; each game ends in a win."""
    next_guess = {}
    for secret, game in tree.items():
        assert game[-1] == secret
        seen = ()
        for guess in map(int, game):
            assert next_guess.setdefault(seen, guess) == guess
            fits = guess < len(tree) and all(table.replies[guess, g] == r for g, r in seen)
            assert fits or not table.rule or all(table.rule(*row) >> guess & 1 for row in seen)
            seen = (*seen, (guess, int(table.replies[int(secret), guess])))


def random_game(seed):
    dice = Random(seed)
    secrets = dice.randint(1, 12)
    table = random_table(dice, secrets, secrets + 4, dice.randint(2, 4), ruled=seed % 2)
    fixed = tuple(dice.sample(range(secrets + 4), dice.choice([0, 0, 0, 1, 2, 3])))
    return dice, table, fixed, dice.randint(0, 5)


@pytest.mark.parametrize("goal", ["mean", "worst", "within"])
@pytest.mark.parametrize("seeds", range(0, 80, 20))
def test_it_finds_what_brute_force_finds(goal, seeds):
    for seed in range(seeds, seeds + 20):
        dice, table, fixed, tries = random_game(seed)
        within, deadlines = dice.randint(1, 4) if goal == "within" else 0, [tries]
        if goal == "within":
            deadlines = [within, tries]
        elif goal == "worst":
            for most in range(1, (tries or 20) + 1):
                if min(brute_force(table, [most], fixed, tries).values())[0] == 0:
                    deadlines = [most, tries]
                    break
        expected, total = brute_force(table, deadlines, fixed, tries), sum(table.weights)

        pursuit = Pursuit(table, Goal(goal, within), tries, fixed=fixed)
        best, least = pursuit.best(), min(expected.values())
        assert best.proven
        assert expected[best.guess] == cost_of(table, pursuit.tree(), deadlines) == least
        assert (best.risk, best.mean) == (least[-2] / total, least[-1] / total)
        check_is_a_strategy(table, pursuit.tree())
        assert pursuit.rank(3)
        ranked = [expected[each.guess] for each in pursuit.ranking(3)]
        assert ranked == sorted(expected.values())[:3]


def test_a_search_that_was_cut_short_still_finds_the_optimum():
    """With no work to spare, a losing strategy is first searched for its losses alone."""
    for seed in range(60):
        _, table, fixed, tries = random_game(seed)
        pursuit = Pursuit(table, tries=tries, fixed=fixed)
        pursuit.best(work=100_000)
        assert pursuit.best().proven
        least = min(brute_force(table, [tries], fixed, tries).values())
        assert cost_of(table, pursuit.tree(), [tries]) == least


def test_any_budget_gives_a_real_strategy_and_a_true_bound():
    table = random_table(Random(1), 60, 90, 4, ruled=True)
    optimum, proofs = Pursuit(table).best().mean, []
    for work in (0, 10**7, 10**11):
        pursuit = Pursuit(table)
        best = pursuit.best(work)
        check_is_a_strategy(table, pursuit.tree())
        search = Search(table, price=int)
        search.run(work=work)
        assert search.floor() / sum(table.weights) <= optimum <= best.mean
        assert best == Pursuit(table).best(work)
        assert best.mean == optimum or not best.proven
        proofs.append(best.proven)
    assert (proofs[0], proofs[-1]) == (False, True)


def test_a_stopped_search_says_what_it_has():
    class Impatient(Watch):
        checks = iter(range(500))

        def check(self):
            if next(self.checks, None) is None:
                raise Stopped

    table = random_table(Random(1), 60, 90, 4, ruled=False)
    with watching(Impatient()):
        pursuit = Pursuit(table)
        with pytest.raises(Stopped):
            pursuit.best()
        (so_far,) = pursuit.ranking()
        check_is_a_strategy(table, pursuit.tree())
    assert pursuit.best().mean <= so_far.mean


def test_a_game_of_hundreds_of_guesses():
    """Each guess rules out only itself."""
    table = Table(np.eye(600, dtype=np.uint8), [1] * 600, np.ones(600, np.bool_))
    assert Pursuit(table).best(work=0).mean == 300.5


def test_goals_are_read_as_they_are_written():
    for text in ("mean", "worst", "within:4"):
        assert str(Goal.parse(text)) == text
    for text in ("", "best", "within", "within:0", "within:-1", "within:x", "mean:3"):
        with pytest.raises(BadInput):
            Goal.parse(text)
