"""The kernels that Python calls."""

from wordwit.proof.kernels.colouring import fill_table
from wordwit.proof.kernels.jit import compiled, for_python
from wordwit.proof.kernels.memo import move_memo
from wordwit.proof.kernels.packing import shelve
from wordwit.proof.kernels.pairs import count_pair_wastes
from wordwit.proof.kernels.solve import solve_root, solve_set
from wordwit.proof.kernels.wins import win_set


class Kernels:
    def __init__(self, cache: bool) -> None:
        self.count_pair_wastes = for_python(count_pair_wastes, cache)
        self.fill_table = for_python(fill_table, cache)
        self.move_memo = for_python(move_memo, cache)
        self.shelve = for_python(shelve, cache)
        self.solve_root = for_python(solve_root, cache)
        self.solve_set: int = compiled(solve_set, cache).address
        self.win_set: int = compiled(win_set, cache).address
