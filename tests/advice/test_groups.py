from collections import Counter

import numpy as np
import pytest

from wordwit.advice.groups import by_reply, group_counts, group_sizes, repeats


@pytest.mark.parametrize("secrets", [1, 7, 90, 300])
@pytest.mark.parametrize("replies", [3, 243, 3**8, 3**15])
def test_groups_are_those_of_a_plain_count(secrets, replies):
    dice = np.random.default_rng(secrets)
    used = dice.integers(replies, size=40).astype(np.min_scalar_type(replies))
    table, weights = dice.choice(used, (secrets, 9)), dice.integers(1, 99, secrets)
    for guess, column in enumerate(table.T.tolist()):
        sizes, weighed = Counter(column), Counter(np.repeat(column, weights).tolist())
        assert group_counts(table)[guess] == len(sizes)
        assert sorted(filter(None, group_sizes(table)[guess])) == sorted(sizes.values())
        assert sorted(filter(None, group_sizes(table, weights)[guess])) == sorted(weighed.values())
        assert repeats(table)[:, guess].tolist() == [r in column[:i] for i, r in enumerate(column)]


def test_groups_by_reply():
    table = np.array([[0, 2], [0, 1], [2, 2]], np.uint8)
    assert by_reply(table, 3).tolist() == [[2, 0, 1], [0, 1, 2]]
    assert by_reply(table, 3, np.array([4, 2, 1])).tolist() == [[6, 0, 1], [0, 2, 5]]
