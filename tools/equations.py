"""Generate Nerdle's answers: `python tools/equations.py`.

They ship as lists because the longest take a third of a second, and a game must start at once.
"""

import gzip
from collections.abc import Iterator

from wordwit.games.tiles.nerdle import Nerdle
from wordwit.words.bundled import EQUATIONS


def generate(length: int) -> tuple[str, ...]:
    """Every equation of this length that can be the secret, in byte order."""
    longest = length - 2
    equations = (
        equation
        for first in range(1, 10 ** (longest - 2))
        for equation in _continued(str(first), 0, first, 1, length)
    )
    return tuple(sorted(equations))


def _continued(left: str, done: int, term: int, scale: int, length: int) -> Iterator[str]:
    """The equations that begin with `left`, whose value is (done + term) / scale.

    `term` is the open product. Keeping one denominator is exact, and far quicker than Fraction.
    """
    room = length - len(left) - len("+=0")
    for digits in range(1, room + 1):
        result_digits = room - digits + 1
        results = range(10 ** (result_digits - 1) if result_digits > 1 else 0, 10**result_digits)
        for number in range(10 ** (digits - 1), 10**digits):
            for operator, new_done, new_term, new_scale in (
                ("+", done + term, number * scale, scale),
                ("-", done + term, -number * scale, scale),
                ("*", done, term * number, scale),
                ("/", done * number, term, scale * number),
            ):
                total = new_done + new_term
                if total % new_scale == 0 and total // new_scale in results:
                    yield f"{left}{operator}{number}={total // new_scale}"
                if room - digits >= 2:
                    longer = f"{left}{operator}{number}"
                    yield from _continued(longer, new_done, new_term, new_scale, length)


def main() -> None:
    EQUATIONS.mkdir(exist_ok=True)
    for length in Nerdle().lengths("en"):
        text = "".join(f"{equation}\n" for equation in generate(length))
        (EQUATIONS / f"equations-{length}.txt.gz").write_bytes(
            gzip.compress(text.encode(), mtime=0)
        )


if __name__ == "__main__":
    main()
