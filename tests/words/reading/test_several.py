"""Files that hold more than one list of words: several arrays, hints, or a Hunspell dictionary."""

import pytest

from wordwit.words.reading import ListText, read_theme, read_words


def told(reading):
    return {notice.key: notice.details for notice in reading.notices}


@pytest.mark.parametrize("reader", [read_words, read_theme])
@pytest.mark.parametrize(
    "text",
    [
        "# Short ones\neasy = [\n    'otter', 'zebra'\n]\n\n# Long ones\nhard = ['rhythm']\n",
        '{"version": "1.0", "easy": ["otter", "zebra"], "hard": ["rhythm"]}',
        "const words = {easy: ['otter', 'zebra'], hard: ['rhythm']};",
        "words = {'easy': 'otter zebra'.split(), 'hard': 'rhythm'.split()}",
    ],
)
def test_several_arrays_are_merged(read, text, reader):
    reading = read(text, reader=reader)
    assert reading.entries == ("otter", "zebra", "rhythm")
    assert told(reading)["list-read:merged"]["names"] == ["easy", "hard"]


@pytest.mark.parametrize(
    "text",
    [
        '{"words": ["crane", "slate"], "valid": ["aahed", "zymic"]}',
        '{"guesses": ["aahed", "zymic"], "answers": ["crane", "slate"]}',
        "const VALID_ANSWERS = ['crane', 'slate'];\n"
        "const validWords = [...VALID_ANSWERS, 'aahed', 'zymic'];",
    ],
)
def test_an_array_of_legal_guesses_holds_no_secrets(read, text):
    reading = read(text)
    assert (reading.entries, reading.guesses) == (("crane", "slate"), ("aahed", "zymic"))
    assert list(told(reading)) == ["list-read:guesses"]


def test_an_array_that_is_left_out_is_named(read):
    reading = read('{"words": ["crane"], "banned_words": ["darn"], "tags": ["easy"]}')
    assert reading.entries == ("crane",)
    assert told(reading)["list-skipped:lists"]["names"] == ["banned_words", "tags"]


@pytest.mark.parametrize(
    "text",
    [
        "otter:Swims in rivers\npolar bear:White, and large\nzebra",
        "[ANIMALS]\nOtter: Swims in rivers\nPolar bear: White, and large\nZebra: ",
        "otter - Swims in rivers\npolar bear - White, and large\nzebra",
        "otter|Swims in rivers\npolar bear|White, and large\nzebra",
        'otter,Swims in rivers\npolar bear,"White, and large"\nzebra,',
        "clue;kind;word\nSwims in rivers;x;otter\nWhite, and large;y;polar bear\n;z;zebra",
        '{"otter": "Swims in rivers", "polar bear": "White, and large", "zebra": ""}',
        "all = [('otter', 'Swims in rivers'), ('polar bear', 'White, and large'), ('zebra', '')]",
        "const all = {wet: {name: 'Wet', words: [{word: 'OTTER', hint: 'Swims in rivers'}]},\n"
        "dry: {name: 'Dry', words: [{word: 'POLAR BEAR', hint: 'White, and large'},"
        " {word: 'ZEBRA'}]}}",
    ],
)
def test_a_theme_keeps_its_hints(read, text):
    reading = read(text, reader=read_theme)
    assert reading.entries == ("otter", "polar bear", "zebra")
    assert reading.hints == {"otter": "Swims in rivers", "polar bear": "White, and large"}


def test_one_hint_is_enough(read):
    reading = read("otter\nzebra:Has \x1bstripes" + "!" * 999 + "\ncamel", reader=read_theme)
    assert reading.entries == ("otter", "zebra", "camel")
    assert reading.hints["zebra"] == "Has stripes".ljust(299, "!") + "…"


def test_an_entry_of_a_theme_has_a_limit(read):
    reading = read(f"{'a' * 100}\n{'b' * 101}", reader=read_theme)
    assert reading.entries == ("a" * 100,)
    assert told(reading)["list-skipped:too-long"]["count"] == 1


@pytest.mark.parametrize("text", ["craneslatemoistshame\n", "CRANESLATEMOISTSH\nAME"])
def test_packed_words_are_cut_to_the_length(read, refusal, text):
    assert read(text, length=5).entries == ("crane", "slate", "moist", "shame")
    assert refusal(text, length=6).key == "bad-list:packed"


def test_words_from_python_are_read_as_from_a_file():
    words = ["ab1de", "a b c", "Hello", "hello", "word"]
    reading = read_words(words, name="answers")
    assert reading.entries == read_words(ListText("\n".join(words))).entries == ("hello", "word")
    assert told(reading)["list-skipped:not-words"] == {
        "file": "answers",
        "count": 2,
        "example": "ab1de",
    }


def hunspell(folder, affixes, words, encoding="utf-8"):
    (folder / "xx.aff").write_bytes(affixes.encode(encoding))
    (folder / "xx.dic").write_bytes(words.encode(encoding))
    return read_words(folder / "xx.dic")


def test_the_affix_file_gives_the_encoding_and_names_are_left_out(tmp_path):
    reading = hunspell(tmp_path, "SET ISO8859-2\n", "4\narmię\nŁódź/Q\nżółw/N\nkot/N", "iso8859-2")
    assert reading.entries == ("armię", "żółw", "kot")
    assert list(told(reading)) == ["list-skipped:names"]


@pytest.mark.parametrize(
    ("affixes", "stem", "word"),
    [
        ("NEEDAFFIX h", "hk", "Sm"),
        ("FLAG long\nONLYINCOMPOUND ab", "xyab", "xaby"),
        ("FLAG num\nFORBIDDENWORD 12", "3,12", "112,1"),
        ("AF 2\nAF Sm\nAF hk\nNEEDAFFIX h", "2", "1"),
    ],
)
def test_bare_stems_are_left_out_and_capitalised_nouns_kept(tmp_path, affixes, stem, word):
    words = f"4\n\tA comment\nApfel/{word}\nHaus/{word}\nabhol/{stem}\nschön/{word}\n"
    reading = hunspell(tmp_path, f"SET UTF-8\n{affixes}\n", words)
    assert reading.entries == ("apfel", "haus", "schön")
    assert list(told(reading)) == ["list-skipped:stems", "list-read:capitals"]


def test_a_stem_with_an_empty_affix_is_a_word(tmp_path):
    affixes = "FLAG long\nNEEDAFFIX ()\nSFX S. 0 0 .\nSFX V1 0 er .\nSFX V2 er er/S. er\n"
    words = "4\ntable/S.()\nchant/V1()\nparler/V2()\navant"
    assert hunspell(tmp_path, affixes, words).entries == ("table", "parler", "avant")


@pytest.mark.parametrize("reader", [read_words, read_theme])
@pytest.mark.parametrize(
    "text",
    [
        'package main\nimport (\n "fmt"\n "strings"\n)\nvar all = []string{"ant", "bat", "cow"}',
        'using System;\nclass W { List<string> All = new List<string>() { "ant", "bat", "cow" }; }',
        'char all[3][4] = {"ant", "bat", "cow"};\nint main() { puts("start"); }',
        "PICS = ['''\n +--+\n''']\nall = ('ant bat '\n       'cow').split()",
        'ALL = """\nant bat\ncow\n""".strip().split()',
        'RULES = """Guess the word\nin six tries\nor lose"""\nall = ["ant", "bat", "cow"]',
        'ALL = """ant\nbat\ncow""".splitlines()',
        "export const all = `\nant\nbat\ncow\n`;",
        "ALL = %w[ant bat cow].freeze",
        "---\n- hint: Small\n  word: ant\n- hint: Flies\n  word: 'bat'\n- hint: Moos\n  word: cow",
    ],
)
def test_a_list_in_any_programming_language(read, text, reader):
    suffix = "rb" if "%w" in text else "txt"
    reading = read(text, f"list.{suffix}", reader=reader)
    assert (reading.entries, reading.notices) == (("ant", "bat", "cow"), ())


def test_a_program_without_a_list_gives_no_keywords_for_words(refusal):
    assert refusal('import random\nname = "mine"\nprint(name)', "game.py").key == "bad-list:program"


def test_a_hint_may_come_before_its_word(read):
    assert read("Swims in rivers:otter\nHas stripes:zebra").entries == ("otter", "zebra")
