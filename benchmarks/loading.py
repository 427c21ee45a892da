"""The cost of loading word lists: `python benchmarks/loading.py [--words N]`.

It writes a list in each shape, at a tenth of the size and at the full size, and reads each in a
new process. Ten times the words should cost about ten times the time and the memory.
"""

import argparse
import json
import resource
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice, product
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wordwit.words.bundled import bundled_guesses
from wordwit.words.languages import LANGUAGES
from wordwit.words.reading import read_words


def words(lang: str, count: int) -> Iterator[str]:
    return map("".join, islice(product(LANGUAGES[lang].alphabet, repeat=8), count))


def table(count: int) -> str:
    rows = (
        f'{number},{word},{number % 997},"a note, as long as a gloss"'
        for number, word in enumerate(words("en", count))
    )
    return "id,word,count,note\n" + "\n".join(rows)


SHAPES: dict[str, Callable[[int], bytes]] = {
    "lines": lambda count: "\n".join(words("en", count)).encode(),
    "lines, Windows-1251": lambda count: "\n".join(russian(count)).upper().encode("cp1251"),
    "one line with commas": lambda count: ", ".join(words("en", count)).encode(),
    "JSON": lambda count: json.dumps(list(words("en", count))).encode(),
    "CSV, four columns": lambda count: table(count).encode(),
}


def russian(count: int) -> Iterator[str]:
    """Pairs of real words, since the encoding is known by its spelling."""
    return map("".join, islice(product(bundled_guesses("ru", 4), bundled_guesses("ru", 5)), count))


def write(path: Path, shape: str, count: int) -> None:
    path.write_bytes(SHAPES[shape](count))


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def read(path: Path, count: int) -> tuple[float, float]:
    """CPU seconds, and the growth of the peak memory in MB."""
    start, before = time.process_time(), peak_megabytes()
    found = len(read_words(path).entries)
    if found != count:
        raise SystemExit(f"read {found} words of {count}")
    return time.process_time() - start, peak_megabytes() - before


def largest_bundled_list() -> float:
    start = time.process_time()
    bundled_guesses("bg", 10)
    return time.process_time() - start


def in_new_process(function: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def main() -> None:
    parser = argparse.ArgumentParser(description="The cost of loading word lists.")
    parser.add_argument("--words", type=int, default=1_000_000)
    most = parser.parse_args().words
    print(f"Largest bundled list: {1000 * in_new_process(largest_bundled_list):.0f} CPU ms\n")
    print(f"| Shape | File, MB | CPU s, {most // 10:,} and {most:,} words | Memory, MB |")
    print("|---|---|---|---|")
    with TemporaryDirectory() as folder:
        path = Path(folder) / "list.txt"
        for shape in SHAPES:
            costs = []
            for count in (most // 10, most):
                in_new_process(write, path, shape, count)  # a child would inherit our peak
                costs.append(in_new_process(read, path, count))
            (small_time, small_peak), (full_time, full_peak) = costs
            print(
                f"| {shape} | {path.stat().st_size / 1e6:.0f} "
                f"| {small_time:.2f}, {full_time:.2f} | {small_peak:.0f}, {full_peak:.0f} |"
            )


if __name__ == "__main__":
    main()
