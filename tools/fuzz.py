"""Feed damaged input to a reader: `python tools/fuzz.py lists|pastes|imports`.

The samples are the texts in the tests, cut, spliced and saved in other encodings. Each must be
refused with a sentence, or give a result that can be used. The first input of each kind of fault is
written to a temporary folder.
"""

import argparse
import ast
import json
import re
import runpy
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

from wordwit.app.pasting import completed_rows, refuse, take_paste
from wordwit.errors import BadInput
from wordwit.games.loading import load_dictionary
from wordwit.play import transfer
from wordwit.play.dealing import open_match
from wordwit.play.hangman.game import new_game
from wordwit.play.saves import Saves
from wordwit.play.setup import Setup, WordChoice
from wordwit.play.stats import statistics
from wordwit.present.game_records import game_record
from wordwit.present.sentences import say
from wordwit.words.alphabets import shout
from wordwit.words.reading import read_weights
from wordwit.words.themes import own_theme

TESTS = Path(__file__).parent.parent / "tests"
SLOW = 2  # CPU seconds
ODD_TEXTS = [*"\n\r\t \0\x1b\"'`,;:=#/\\|[]{}()*_0²٣İıßẞςǅёй\u0301\u200b\ufeff\ufe0f\u20e3", "\n\n"]
ODD_VALUES = [None, True, -1, 0, 1, 2, 8, 10**30, 1.5, "", " ", "_", "é", [], [[]], [""], {}]
ENCODINGS = [*["utf-8"] * 12, "utf-8-sig", "utf-16", "utf-16-be", "cp1251", "cp1252"]


def texts_in(*patterns: str) -> list[str]:
    paths = sorted(path for pattern in patterns for path in TESTS.glob(pattern))
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    return sorted({value for value in values if isinstance(value, str) and re.search(r"\s", value)})


def damaged(text: str, samples: list[str], dice: Random) -> str:
    for _ in range(dice.randint(0, 4)):
        start, other = dice.randint(0, len(text)), dice.choice(samples)
        end = start + dice.choice([0, 0, 1, 2, 6, 20])
        part, repeats = text[start:end], dice.choice([2, 2, 3, 10, 1000])
        pieces = ["", dice.choice(ODD_TEXTS), other, other[-dice.randint(1, 9) :], part * repeats]
        text = text[:start] + dice.choice([*pieces, part.upper()]) + text[end:]
    return text[:200_000]


def lists(dice: Random) -> Iterator[bytes]:
    samples = texts_in("words/reading/*.py", "words/test_any_alphabet.py")
    while True:
        text = damaged(dice.choice(samples), samples, dice)
        content = text.encode(dice.choice(ENCODINGS), "replace")
        yield content[: dice.randint(0, len(content))] if dice.random() < 0.05 else content


def use_list(content: bytes, folder: Path, dice: Random) -> None:
    path = folder / dice.choice(
        ["list.txt", "list.txt", "list.csv", "list.md", "list.py", "list.js"]
    )
    path.write_bytes(content)
    use = dice.choice(["wordle", "wordle", "nerdle", "theme", "weights"])
    if use == "weights":
        assert sum(read_weights(path).weights.values()) > 0
    elif use == "theme":
        game = new_game(own_theme(path, "en", say), seed=0)
        for char in game.secret:
            game.play(char)
        assert game.state == "won", "the secret's own letters do not win"
    else:
        words = load_dictionary(use, length=dice.choice([None, None, 5]), words=path, report=say)
        for word in words.answers[:20]:
            assert len(word) == words.length
            assert set(words.letters(word)) <= set(words.alphabet)
            assert words.clean(word) == word, "a listed word cannot be typed"
            assert len(shout(word, words.alphabet)) == len(word)


def pastes(dice: Random) -> Iterator[bytes]:
    results = runpy.run_path(str(TESTS / "web/server/test_shared_results.py"))["RESULTS"].values()
    whole = [f"{text}\n{gap.join(words)}" for text, words, *_ in results for gap in ("\n", ", ")]
    samples = whole + texts_in("games/test_pasted.py")
    while True:
        yield damaged(dice.choice(whole), samples, dice).encode(errors="replace")


def use_paste(content: bytes, folder: Path, dice: Random) -> None:
    words = Setup(game=dice.choice(["wordle", "nerdle"]), lang=dice.choice(["en", "ru", "bg"]))
    shown, pasted = take_paste(words, content.decode(), "standard")
    for row in completed_rows(pasted.guesses, pasted.marks, shown.dictionary(), refuse):
        assert [*map(len, row.marks.split("/"))] == [len(row.guess)] * shown.boards


def imports(dice: Random) -> Iterator[bytes]:
    files = TESTS / "release/export-1.json", TESTS / "play/saves/version-1.json"
    games = [game for path in files for game in json.loads(path.read_bytes())["games"]]
    samples = [json.dumps(game, ensure_ascii=False) for game in games]
    values = [holder[key] for holder, key in _places(games)] + ODD_VALUES * 10
    for number in count():
        game = json.loads(dice.choice(samples)) | {"id": f"game-{number}"}
        for _ in range(dice.randint(1, 3)):
            holder, key = dice.choice(list(_places(game)))
            if isinstance(holder[key], str) and dice.random() < 0.3:
                holder[key] = damaged(holder[key], ["crane", "кошка", "GYB/"], dice)
            elif dice.random() < 0.15:
                del holder[key]
            else:
                holder[key] = json.loads(json.dumps(dice.choice(values)))
        text = json.dumps({"format": transfer.FORMAT, "version": 1, "games": [game]})
        text = damaged(text, samples, dice) if dice.random() < 0.2 else text
        yield text.encode(dice.choice(ENCODINGS), "replace")


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def use_import(content: bytes, folder: Path, dice: Random) -> None:
    games = transfer.imported(content)
    assert transfer.imported(transfer.exported(games).encode()) == games
    statistics(games)
    saves = Saves(say, folder / "games.sqlite3")
    saves.add_finished(games)
    for saved in games:
        try:
            json.dumps(game_record(open_match(saves, saved.id, WordChoice())))
        except BadInput as error:
            raise AssertionError("it was accepted, but cannot be shown") from error


Use = Callable[[bytes, Path, Random], None]
TARGETS: dict[str, tuple[Callable[[Random], Iterator[bytes]], Use]] = {
    "lists": (lists, use_list),
    "pastes": (pastes, use_paste),
    "imports": (imports, use_import),
}


def outcome(use: Use, content: bytes, folder: Path, dice: Random) -> str:
    started = time.process_time()
    try:
        try:
            use(content, folder, dice)
            result = "read"
        except BadInput as refusal:
            result = say(refusal) and "refused"
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        return f"{type(error).__name__} in {Path(where.filename).name} {where.lineno}"
    return "slow" if time.process_time() - started > SLOW else result


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    (inputs, use), dice = TARGETS[options.target], Random(options.seed)
    end, faults = time.monotonic() + options.seconds, Path(mkdtemp(prefix="fuzz-"))
    outcomes: Counter[str] = Counter(read=0, refused=0)
    with TemporaryDirectory() as folder:
        for content in inputs(dice):
            result = outcome(use, content, Path(folder), dice)
            if result not in outcomes:
                (faults / result).write_bytes(content)
                print(faults / result, flush=True)
            outcomes[result] += 1
            if time.monotonic() > end:
                break
    print(f"{dict(outcomes)} in {time.process_time():.0f} CPU seconds")
    return len(outcomes) > 2


if __name__ == "__main__":
    raise SystemExit(main())
