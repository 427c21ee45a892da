"""Build the bundled dictionaries: python tools/wordlists/build.py [LANG...]

The sources and how to install them are in docs/word-lists.md.
"""

import argparse
import gzip
from collections.abc import Iterable
from pathlib import Path

import bulgarian
import english
import other_lengths
import russian
from selection import corrected

DATA = Path(__file__).parents[2] / "src" / "wordwit" / "words" / "data"
RECIPES = {"en": english.select, "ru": russian.select, "bg": bulgarian.select}
LENGTHS = range(4, 12)


def write(path: Path, words: Iterable[str]) -> int:
    """Write the words, sorted by code point, and return their number."""
    lines = sorted(f"{word}\n" for word in words)
    content = "".join(lines).encode()
    if path.suffix != ".gz":
        path.write_bytes(content)
    # Another zlib may give other bytes for the same words, so an unchanged list is left alone.
    elif not path.exists() or gzip.decompress(path.read_bytes()) != content:
        path.write_bytes(gzip.compress(content, mtime=0))
    return len(lines)


def build(lang: str) -> None:
    lists = corrected(lang, RECIPES[lang]())
    folder = DATA / lang
    folder.mkdir(exist_ok=True)
    for length in LENGTHS:
        files = {
            f"answers-{length}.txt": lists.answers,
            f"familiar-{length}.txt.gz": lists.familiar,
            f"everyday-{length}.txt.gz": lists.everyday,
            f"guesses-{length}.txt.gz": lists.guesses,
        }
        for name, words in files.items():
            count = write(folder / name, (word for word in words if len(word) == length))
            print(f"{lang}/{name}: {count:,}")
    count = write(folder / "other-lengths.txt.gz", other_lengths.select(lang, LENGTHS))
    print(f"{lang}/other-lengths.txt.gz: {count:,}")
    print(f"{lang}/retired.txt: {write(folder / 'retired.txt', lists.retired):,}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the bundled dictionaries.")
    parser.add_argument("langs", nargs="*", metavar="LANG", help="default: all")
    langs = parser.parse_args().langs or RECIPES
    if unknown := sorted(set(langs) - set(RECIPES)):
        parser.error(f"no recipe for {', '.join(unknown)}")
    for lang in langs:
        build(lang)


if __name__ == "__main__":
    main()
