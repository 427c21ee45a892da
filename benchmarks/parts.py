"""The arguments that the benchmarks on the classic lists share."""

import argparse
from collections.abc import Iterable
from pathlib import Path


def parser_for(doc: str, parts: Iterable[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=doc.splitlines()[0])
    parser.add_argument("answers", type=Path)
    parser.add_argument("guesses", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    return parser
