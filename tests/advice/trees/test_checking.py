import json
import random

import pytest

import wordwit
from wordwit.advice.trees import games_in_text, tree_text, verify
from wordwit.errors import BadInput, BadTree
from wordwit.games.mode import Mode
from wordwit.games.tiles.dictionary import Dictionary
from wordwit.games.tiles.scoring import Row, score, split
from wordwit.present.sentences import say

FAMILY = Dictionary.of(["bills", "fills", "hills", "mills"], ["bumph", "wills"])
PLAIN = "bills\nbills fills\nbills fills hills\nbills fills hills mills\n"
SELBY = """\
bills BGGGG1 fills BGGGG2 hills BGGGG3 mills GGGGG4
                                GGGGG3
                   GGGGG2
      GGGGG1
"""


def checked(text, dictionary=FAMILY, rows=(), **settings):
    return verify(games_in_text(text, dictionary), dictionary, Mode.named(**settings), rows)


@pytest.mark.parametrize("text", [PLAIN, SELBY])
@pytest.mark.parametrize(
    "saved",
    [
        str,
        str.upper,
        str.lower,
        lambda text: text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" ", "\t"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: '"' + text.strip().replace(" ", '";"').replace("\n", '";;\n"') + '"',
        lambda text: "\n".join(line.strip() for line in text.splitlines()),
        lambda text: f"```\n# My tree\n{text}```\n",
    ],
)
def test_a_sound_tree_however_it_was_saved(text, saved):
    assert checked(saved(text)) == (4, 10, 2.5, 4, {1: 1, 2: 1, 3: 1, 4: 1})


NESTED = {
    "guess": "bumph",
    "map": {"20000": "bills", "00000": "fills", "00001": "hills", "00100": "mills"},
}


def with_branch(digits, step):
    return json.dumps(NESTED | {"map": NESTED["map"] | {digits: step}})


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(NESTED),
        json.dumps(NESTED | {"depth": 1, "ranking": {"counts": [0, 4]}}, indent=2),
        f"export default {json.dumps(NESTED)}",
        f"// made = {{today}}\r\nexport const tree = {json.dumps(NESTED)};\r\n",
        f"```json\n{json.dumps(NESTED)}\n```",
        with_branch("note", 7),
        with_branch("00000", "FILLS"),
        with_branch("00000", {"guess": "fills"}),
        with_branch("00000", {"guess": "fills", "map": {"22222": "fills"}}),
    ],
)
def test_a_nested_tree_as_it_is_published(text):
    assert checked(text) == (4, 8, 2, 2, {2: 4})


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# nothing\n",
        "bills\nfills\nhills\nmills\n",
        "Dear all,\nhere is my tree.\nbills fills",
        "word,count\nbills,10\nfills,7\n",
        "planet rocket\nplanet",
        "<!doctype html>\n<title>A strategy</title>",
        '["bills", "fills"]',
        '{"words": ["bills"]}',
        json.dumps(NESTED)[:-9],
        json.dumps(NESTED) + " and more",
        with_branch("00000", 5),
        with_branch("00000", {"map": {}}),
        '{"guess": "bumph", "map": []}',
        "[" * 100_000,
        "[" + "1" * 10_000 + "]",
    ],
    ids=lambda text: text[:30],
)
def test_what_is_no_tree_is_bad_input(text):
    with pytest.raises(BadInput) as caught:
        checked(text)
    assert caught.value.code == "not-a-tree"


@pytest.mark.parametrize(
    ("text", "settings", "fault", "line", "named"),
    [
        ("My tree\n" + PLAIN, {}, "not-a-guess", 1, "“my”"),
        ("\nbumph zills bills", {}, "not-a-guess", 2, "“zills”"),
        (PLAIN, {"tries": 3}, "tries", 4, "MILLS is guess 4"),
        ("bills\nbills bumph fills", {"rule": "hard"}, "rule", 2, "BUMPH"),
        ("bills bills fills", {"rule": "ultra"}, "rule", 1, "B, in place 1"),
        ("wills bills", {"rule": "answers"}, "rule", 1, "WILLS"),
        ("bumph wills", {}, "not-a-secret", 1, "WILLS"),
        ("bills bumph bills", {}, "after-win", 1, "BILLS"),
        (PLAIN + "bills fills", {}, "repeated", 5, "FILLS already has a game, on line 2"),
        ("bills\nfills hills", {}, "peek", 2, "guess 1 is FILLS, but line 1"),
        ("bills fills\nbills hills", {}, "peek", 2, "guess 2 is HILLS, but line 1"),
        (PLAIN.replace("bills fills\n", ""), {}, "missing", None, "1 secret, FILLS"),
        (PLAIN.removeprefix("bills\n"), {}, "position", None, "begin bills:BGGGG."),
        (SELBY.replace("BGGGG2", "YGGGG2"), {}, "colours", 1, "FILLS gets BGGGG, not YGGGG"),
        (SELBY.replace("GGGGG3", "YGGGG3"), {}, "unfinished", 2, "HILLS"),
        (SELBY.replace(" GGGGG4", ""), {}, "no-reply", 1, "“mills”"),
        (SELBY.replace("BGGGG2", "BGGGG3"), {}, "no-reply", 1, "“fills”"),
        (SELBY + "GGGGG7", {}, "no-reply", 5, "GGGGG7"),
        (SELBY + "      hills GGGGG1", {}, "repeated", 5, "HILLS"),
        (with_branch("00000", "hills"), {}, "colours", None, "bumph:BBBBB hills:GGGGG: against"),
        (with_branch("0000", "fills"), {}, "colours", None, "BBBBB, not BBBB"),
        (with_branch("22222", "bills"), {}, "colours", None, "not GGGGG"),
        (with_branch("00000", "zills"), {}, "not-a-guess", None, "“zills”"),
        (json.dumps(NESTED), {"tries": 1}, "tries", None, "In the game bumph:GBBBB bills:GGGGG"),
        ('{"guess": "bills"}', {}, "missing", None, "3 secrets"),
        ("bumph zills\nbumph BBBBB9", {}, "not-a-guess", 1, "“zills”"),
    ],
)
def test_the_first_fault_is_named_with_its_line(text, settings, fault, line, named):
    with pytest.raises(BadTree) as caught:
        checked(text, **settings)
    assert (caught.value.key, caught.value.line) == (f"bad-tree:{fault}", line)
    assert named in say(caught.value)


@pytest.mark.parametrize("tree_format", ["plain", "selby", "json"])
def test_the_rows_before_a_tree_use_tries_but_are_not_counted(tree_format):
    rows = [Row("bills", "BGGGG")]
    tree = {word: ("bumph", word) for word in ("fills", "hills", "mills")}
    text = tree_text(tree, tree_format, rows=rows)
    assert checked(text, rows=rows, tries=3).histogram == {2: 3}
    with pytest.raises(BadTree, match="tries"):
        checked(text, rows=rows, tries=2)


def test_a_tree_with_colours_must_begin_with_the_rows():
    with pytest.raises(BadTree, match="other-rows"):
        checked(SELBY, rows=[Row("wills", "BGGGG")])


def test_in_nerdle_any_true_equation_is_a_guess():
    equations = wordwit.load_dictionary("nerdle", words=["1+2=3", "2+2=4"])
    assert checked("3*1=3 1+2=3\n3×1=3 2+2=4", equations).total == 4
    with pytest.raises(BadTree, match="bad-equation:false"):
        checked("3*1=4 1+2=3", equations)


def is_strategy(games, dictionary, rule, scoring, tries):
    """The definition, from the top down: each position has one guess, and its groups go on."""

    def allowed(guess, rows):
        if rule == "hard":
            return all(
                (mark != "G" or guess[place] == letter)
                and (mark == "B" or guess.count(letter) >= shown(letter, old, marks))
                for old, marks in rows
                for place, (letter, mark) in enumerate(zip(old, marks, strict=True))
            )
        fits = all(score(old, guess, scoring) == marks for old, marks in rows)
        return rule == "any" or (fits and (rule == "ultra" or guess in dictionary.answers))

    def shown(letter, old, marks):
        copies = sum(each == letter and mark != "B" for each, mark in zip(old, marks, strict=True))
        return copies if scoring == "standard" else 1

    def goes_on(secrets, rows):
        moves = {tuple(tree[secret][len(rows) :][:1]) for secret in secrets}
        if len(moves) > 1 or len(rows) == tries:
            return False
        ((guess,),) = moves
        return (
            guess in dictionary.guesses
            and allowed(guess, rows)
            and all(
                len(tree[guess]) == len(rows) + 1
                if group == [guess]
                else goes_on(group, [*rows, (guess, marks)])
                for marks, group in split(guess, secrets, scoring).items()
            )
        )

    tree = {game[-1]: game for game in games}
    complete = sorted(game[-1] for game in games) == list(dictionary.answers)
    return complete and goes_on(dictionary.answers, [])


def random_games(secrets, scoring, chance):
    guess = chance.choice(secrets)
    for group in split(guess, secrets, scoring).values():
        later = [[]] if group == [guess] else random_games(group, scoring, chance)
        yield from ([guess, *game] for game in later)


def mutate(games, words, chance):
    game = chance.choice(games)
    place, word = chance.randrange(len(game)), chance.choice(words)
    match chance.randrange(6):
        case 0:
            game[place] = word
        case 1:
            game.insert(place, word)
        case 2:
            game.insert(-1, word)
        case 3 if len(game) > 1:
            del game[place]
        case 4:
            games.append(list(game))
        case _:
            games.remove(game)


@pytest.mark.parametrize("rule", ["any", "hard", "ultra", "answers"])
@pytest.mark.parametrize("scoring", ["standard", "simple"])
def test_a_mutated_tree_is_refused_unless_it_is_still_a_strategy(rule, scoring):
    chance, verdicts = random.Random(1), set()
    for _ in range(150):
        words = ["".join(chance.choices("abcd", k=3)) for _ in range(40)]
        dictionary = Dictionary.of(words[:12], words[:36])
        games = list(random_games(dictionary.answers, scoring, chance))
        tries = max(map(len, games)) + chance.randrange(2)
        assert is_strategy(games, dictionary, rule, scoring, tries)
        mutate(games, words, chance)
        sound = is_strategy(games, dictionary, rule, scoring, tries)
        verdicts.add(sound)
        texts = [tree_text(dict(enumerate(games)))]
        if len(tree := {game[-1]: game for game in games}) == len(games):
            texts.append(tree_text(tree, "selby", scoring))
        if sound:
            texts.append(tree_text(tree, "json", scoring))
        for text in texts:
            try:
                total = checked(text, dictionary, rule=rule, scoring=scoring, tries=tries).total
            except BadTree:
                total = None
            assert total == (sum(map(len, games)) if sound else None), text
    assert verdicts == ({True, False} if rule in ("any", "hard") else {False})


def test_any_changed_character_of_a_tree_with_colours_is_caught():
    for place, old in enumerate(SELBY):
        for new in set("BYG125mz") - {old.upper(), old.lower()} if old.strip() else ():
            with pytest.raises(BadTree):
                checked(SELBY[:place] + new + SELBY[place + 1 :])
