import pytest

from wordwit.words.reading import read_theme

WORDS = ("crane", "slate", "about")

SAME_WORDS = [
    # Lines
    "crane\nslate\nabout",
    "crane\r\nslate\r\nabout\r\n",
    "crane\rslate\rabout\r",
    "crane\u2028slate\x85about\x1a",
    "\n\n  CRANE \n\n\tSlate\n\n\nabout\u00a0\n",
    "crane\n\nslate\nabout",
    "Crane\nslate\nabout",
    "# birds, rocks\ncrane  # a bird, tall\n// more\nslate // rock\n; note\nabout",
    "\"crane\"\n'slate'\n«about»",
    "- crane\n* slate\n• about",
    "1. crane\n2) slate\n3.about",
    "crane\nslate\nCRANE\nabout\nslate",
    "crane,\nslate,\nabout",
    "crane\nice cream\nslate\nit's\nabout\nx-ray\n42",
    # Titles
    "My word list\ncrane\nslate\nabout",
    "My word list\nExported 2024-01-05, by Ann\n\nword\ncrane\nslate\nabout",
    "Favourites\ncrane\nslate\nabout",
    "Birds\n\ncrane\nslate\nabout",
    "Birds\n=====\ncrane\nslate\nabout",
    "birds:\ncrane\nslate\nabout",
    "[Birds]\ncrane\nslate\nabout",
    "word\ncrane\nslate\nabout",
    "WORDS\ncrane\nslate\nabout",
    "answers\ncrane\nslate\nabout",
    "Great Words\ncrane\nslate\nabout",
    "Five letter words\ncrane slate about",
    "Five letter words\ncrane, slate, about",
    "Birds, rocks and more\ncrane\nslate\nabout",
    'Report\n""\nword\ncrane\nslate\nabout',
    # Separators
    "crane,slate,about",
    "crane, slate, about.",
    "crane;slate;about;",
    "crane slate about",
    "crane\tslate\tabout",
    "crane slate\nabout",
    "crane, slate\nabout",
    "crane slate, about",
    '"crane", "slate", "about"',
    '"crane" "slate" "about"',
    "Words: crane, slate, about",
    "first: crane, slate\nsecond: about, crane",
    # JSON and programs
    '["crane", "slate", "about"]',
    '// mine\n[\n  "CRANE",\n  "slate", null, 7, true, ["x"],\n  "about"\n]\n',
    "['crane', 'slate', 'about',]",
    'const WORDS = [\n "crane", // a bird\n "slate",\n "about"\n];',
    'export const WORDS: string[] = ["crane", "slate", "about"];',
    "[crane, slate, about]",
    '{"title": "mine", "words": ["crane", "slate", "about"], "tags": ["easy"]}',
    '{"data": {"list": ["crane", "slate", "about"]}}',
    '{"crane": 3, "slate": 2, "about": 1}',
    '[{"id": 1, "pos": "noun", "word": "crane"}, {"word": "slate"}, {"word": "about"}]',
    '[["crane", 3], ["slate", 2], ["about", 1]]',
    '{"word": "crane", "ok": true}\n{"word": "slate"}\n{"word": "about"}\n',
    '```json\n["crane", "slate", "about"]\n```',
    'const pool = [\n  "crane",\n  "slate",\n  "about",\n];\n\nexport default pool;\n',
    "import random\n\nwords = ('crane', 'slate', 'about')\nprint('hello', 'world')\n",
    "words = 'crane slate about'.split()\nART = ['''\n +--+\n''', ' O  |']\n",
    'WORDS = """\ncrane\nslate\nabout\n""".split()',
    "/* it's mine */\nmodule.exports = new Set([`crane`, `slate`, `about`]);",
    'export default ["crane", "slate", "about"] as const',
    'class Game {\n String title = "Hello";\n String[] pool = {"crane", "slate", "about"};\n}',
    'var pool = new List<string> { "crane", "slate", "about" };',
    'val pool = listOf("crane", "slate", "about")',
    'const char *pool[3] = {"crane", "slate", "about"};',
    'package words\n\nvar Pool = []string{\n\t"crane",\n\t"slate",\n\t"about",\n}',
    'pub const POOL: [&str; 3] = ["crane", "slate", "about"];',
    '<?php\n$pool = array("crane", "slate", "about");',
    'pool <- c("crane", "slate", "about")',
    "const keys = ['q', 'w', 'e'], words = ['crane', 'slate', 'about'], marks = ['hit', 'miss'];",
    "const list = [{word: 'crane', hint: 'A bird'}, {word: 'slate'}, {word: 'about'}];",
    '{"crane": {"freq": 3}, "slate": {"freq": 2}, "about": {"freq": 1}}',
    '{"crane": "a tall bird", "slate": "rock", "about": "near"}',
    '[{"topic": "Birds", "words": ["crane"]}, {"topic": "Other", "words": ["slate", "about"]}]',
    "birds:\n  - crane\nothers:\n  - slate\n  - about",
    # Tables
    "entry,origin\ncrane,latin\nslate,french\nabout,saxon",
    "word,count\ncrane,3\nslate,2\nabout,1",
    "words,notes\ncrane,birds\nslate,rocks\nabout,other",
    "id;Word;Freq\n1;crane;0,5\n2;slate;0,25\n3;about;0,1\n;;\n",
    "sep=;\nid;word\n1;crane\n2;slate\n3;about",
    "#,word\n1,crane\n2,slate\n3,about",
    ",word\n0,crane\n1,slate\n2,about",
    "category\tword\nbird\tcrane\nrock\tslate\nother\tabout",
    'word,meaning\ncrane,"tall, grey\nbird"\nslate,"a ""rock"""\nabout,near',
    'word\tmeaning\ncrane\t"tall" bird\nslate\trock\nabout\tnear',
    "word,note\ncrane\nslate\nabout,last",
    "word_id,word_text,hint\na,crane,bird\nb,slate,rock\nc,about,near",
    "bird,seen\ncrane,3\nslate,2\nabout,1",
    "bird,blurb\ncrane,a tall bird\nslate,grey rock\nabout,more or less",
    "Report,,\nMade in May,,\n,,\nword,count,note\ncrane,3,\nslate,2,\nabout,1,\nTotal,6,",
    "word,count\ncrane,3\nword,count\nslate,2\nabout,1",
    "| word | count |\n|---|---|\n| crane | 3 |\n| slate | 2 |\n| about | 1 |",
    "date,answer\n2024-01-01,crane\n2024-01-02,slate\n2024-01-03,about",
    # Tables without a header
    "crane,3\nslate,2\nabout,1",
    "crane,n/a\nslate,2\nabout,1",
    "crane 1,300\nslate 200\nabout 10",
    "crane\t0.5\nslate\t1e-05\nabout\t0.1",
    "word count\ncrane 3\nslate 2\nabout 1",
    "Word frequencies\ncrane 3\nslate 2\nabout 1",
    "    300 crane\n     20 slate\n      1 about",
    "crane:3\nslate:2\nabout:1",
    "crane,noun\nslate,noun\nabout,adverb",
    "crane - a bird\nslate - rock\nabout - near",
    "crane: a tall bird\nslate: a rock, grey\nabout: more or less",
    "crane\ta tall bird\nslate\tgrey rock\nabout\tmore or less",
    "crane,#DIV/0!\nslate,2\nabout,1",
    "crane,about 3\nslate,2\nabout,1",
    "Crane\nSlate,2\nAbout,1",
    "crane:A tall bird\nslate:Grey rock, in sheets\nabout:More or less",
    "[THINGS]\ncrane:A tall bird\nslate:Rock\n\n[OTHER]\nabout:More or less",
    "crane=3\nslate=2\nabout=1",
    "crane 5000, slate 20, about 1",
    # Past answers
    "2021-06-19,0,CRANE\n2021-06-20,1,SLATE\n2021-06-21,2,ABOUT",
    "Mar 31 2022 Day 285 CRANE\nApr 01 2022 Day 286 SLATE\nApr 02 2022 Day 287 ABOUT",
    "CRANE #817 09/14/23\nSLATE #51 08/09/21\nABOUT #1,204 10/05/24",
    "#988 CRANE\n#989 SLATE\n#990 ABOUT",
    "Wordle #988 (March 3, 2024): CRANE\nWordle #1019 (April 3, 2024): SLATE\n"
    "Wordle #1049 (May 3, 2024): ABOUT",
    "Wordle 988, Sunday 31 March: CRANE\nWordle 989, Monday 1 April: SLATE\n"
    "Wordle 990, Tuesday 2 April: ABOUT",
    "Past answers\n\nMarch 31 - #988 - CRANE\nApril 2024\nApril 1 - #989 - SLATE\n"
    "April 2 - #990 - ABOUT",
    "Sunday, March 31, 2024\t988\tCrane\nMonday, April 1, 2024\t989\tSlate\n"
    "Tuesday, April 2, 2024\t990\tAbout",
    "31 марта 2024 г. — crane\n1 апреля 2024 г. — slate\n2 апреля 2024 г. — about",
    "31.03.2024: crane\n01.04.2024: slate\n02.04.2024: about",
    "CRANE | SLATE | ABOUT",
    '{"2024-01-01": "crane", "2024-01-02": "slate", "2024-01-03": "about"}',
    '[{"id": 7, "solution": "crane", "editor": "Ann"}, {"solution": "slate", "editor": "Bob"},'
    ' {"solution": "about", "editor": "Kim"}]',
    # Hunspell
    "3\ncrane/SM\nslate/GDS\tpo:noun\nabout",
    "3\ncrane/1,2\nslate/3,4\nabout/5,6",
    "3\ncrane po:noun\nslate/S\nabout",
    "3\ncrane\nslate\nabout",
    "crane/SM\nslate/GDS\nabout",
]


@pytest.mark.parametrize("text", SAME_WORDS)
def test_every_shape_gives_the_same_words(read, text):
    assert read(text).entries == WORDS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word\ngame\nplay", "word game play"),
        ("слово\nферма\nмарка", "слово ферма марка"),
        ("дума\nкоза\nриба", "дума коза риба"),
        ("guess\ncrane\nslate", "guess crane slate"),
        ("words", "words"),
        ("word,game,play\nfish,bird,frog", "word game play fish bird frog"),
        ("count,score,crane\nslate,about,above", "count score crane slate about above"),
        ("word,100\ncrane,50\nslate,20", "word crane slate"),
        ("cat\ncrane\nslate", "cat crane slate"),
        ("Elephant\ncat\nhorse", "elephant cat horse"),
        ("cat horse\ncrane slate about", "cat horse crane slate about"),
        ("cat,horse,bird\nfish,dog,mouse", "cat horse bird fish dog mouse"),
        ("crane,slate\nabout,above", "crane slate about above"),
        ("1 crane slate\n2 about above", "crane slate about above"),
    ],
)
def test_a_first_real_word_is_kept(read, text, words):
    assert read(text).entries == tuple(words.split())


def test_a_first_word_that_might_be_a_heading_is_pointed_out(read):
    (notice,) = read("слово\nферма\nмарка").notices
    assert (notice.key, notice.details["text"]) == ("list-read:first-line", "слово")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("слово\nферма\nмарка", "list.csv"),
        ("Слово\nферма\nмарка", "list.txt"),
        ("слово\nарбуз\nбанан\nветер\nгроза\nдождь\nферма", "list.txt"),
        ("слово;частота\nферма;3\nмарка;2", "list.txt"),
        ("дума,превод\nмайка,mother\nвреме,time", "list.txt"),
    ],
)
def test_a_heading_as_long_as_the_words_is_not_one_of_them(read, text, name):
    reading = read(text, name)
    assert len(reading.entries) == text.count("\n")
    assert reading.notices[0].key == "list-skipped:heading"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("cat,chat\nhorse,cheval\nbird,oiseau", "bad-list:columns"),
        ("English,French\ncat,chat\nhorse,cheval", "bad-list:columns"),
        ("word,word\ncat,chat\nhorse,cheval", "bad-list:columns"),
        ("count\n1520\n980\n77", "bad-list:not-words"),
        ('const words = [\n"crane", "slate", "ab', "bad-list:json"),
        ("craneslatemoistshamepilot", "bad-list:packed"),
        ('["crane", "slate", "ab', "bad-list:json"),
        ('{]"crane"[: {"freq"3}, "slate": {"freq": 2}, "about":ut":ut": {', "bad-list:json"),
        ("[" * 100_000, "bad-list:json"),
        ('word,note\ncrane,fine\nslate,"open\nabout,lost', "bad-list:quote"),
        ('word,note\ncrane,"open\nslate,fine\nabout,lost', "bad-list:quote"),
        ("<!DOCTYPE html>\n<html>Not found</html>", "bad-list:markup"),
        ("", "bad-list:empty"),
        (" \n# nothing yet\n", "bad-list:empty"),
        ("id,word,count,added,note", "bad-list:empty"),
        ("word,topic\n,farm\n,post", "bad-list:empty"),
        ("[]", "bad-list:empty"),
        ("word,count\n", "bad-list:empty"),
        ("a\nb\nc", "bad-list:length"),
        ("1+2=3\n2+2=4", "bad-list:not-words"),
        ("word,count\n12,3\n13,4", "bad-list:not-words"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_its_cause(refusal, text, key):
    assert refusal(text).key == key


def test_a_long_gap_is_crossed_once(read):
    assert read("crane" + "\n" * 90_000 + "slate\nabout").entries == WORDS


def test_an_export_without_rows_has_no_words(refusal):
    assert refusal("word\n", "list.csv").key == "bad-list:empty"


def test_skipped_entries_are_counted_by_cause(read):
    reading = read("crane\nit's\na\nCrane\nr2d2\nslate\ncounterrevolutionary\nice cream\nкоshка")
    assert reading.entries == ("crane", "slate")
    assert [(n.key, n.details["count"], n.details["example"]) for n in reading.notices] == [
        ("list-skipped:not-words", 4, "it's"),
        ("list-skipped:length", 2, "a"),
        ("list-skipped:repeated", 1, "Crane"),
    ]


def test_words_are_normalised_in_any_alphabet(read):
    text = "АКТЁР\nза\u0301мок\nмаи\u0306ка\nKOШKA\ncafe\u0301\nΛΟΓΟΣ\nकिताब\ncra\u200bne"
    expected = ("актер", "замок", "майка", "кошка", "café", "λογος", "किताब", "crane")
    assert read(text).entries == expected


def test_rows_beyond_the_sample_are_read_like_the_first(read):
    words = [a + b + c for a in "abcdefgh" for b in "abcdefgh" for c in "abcdefgh"]
    rows = "".join(f'{number},{word},"one\ntwo, three"\n' for number, word in enumerate(words))
    assert read("id,word,note\n" + rows).entries == tuple(words)
    assert read(", ".join(words)).entries == tuple(words)


@pytest.mark.parametrize(
    "text",
    [
        "12+35=47\n-5-6=-11\n8/4*3=6",
        "Nerdle answers\n12 + 35 = 47\n−5−6=−11\n8 ÷ 4 × 3 = 6",
        "equation\n12+35=47\n-5-6=-11\n8/4*3=6",
        "12+35=47 -5-6=-11 8/4*3=6",
        "12+35=47 100\n-5-6=-11 20\n8/4*3=6 3",
        "day,equation\n1,12+35=47\n2,-5-6=-11\n3,8/4*3=6",
        '["12+35=47", "-5-6=-11", "8/4*3=6"]',
    ],
)
def test_equations(read, text):
    assert read(text, equations=True).entries == ("12+35=47", "-5-6=-11", "8/4*3=6")


@pytest.mark.parametrize(
    "text",
    [
        "Polar Bear\nЁжик\nJack-in-the-box\nox",
        '"polar  bear"\n# mine\nе\u0308жик\njack‑in‑the‑box\nежик\nox\n2+2',
        "Animals\n\npolar bear\nёжик\njack-in-the-box\nox",
        "Theme: animals\npolar bear\nёжик\njack-in-the-box\nox",
        "My animal list\npolar bear\nёжик\njack-in-the-box\nox",
        "polar bear, ёжик, jack-in-the-box, ox",
        '["polar bear", "ёжик", "jack-in-the-box", "ox"]',
        "name,hint\npolar bear,white\nёжик,has spines\njack-in-the-box,a toy\nox,strong",
        "polar bear\t3\nёжик\t2\njack-in-the-box\t1\nox\t1",
    ],
)
def test_a_theme_keeps_spaces_hyphens_and_yo(read, text):
    assert read(text, reader=read_theme).entries == ("polar bear", "ёжик", "jack-in-the-box", "ox")


@pytest.mark.parametrize(
    "text",
    [
        "new york\nparis\nrio de janeiro",
        "easy come, easy go\nno pain, no gain\nbetter late than never",
        "the lord of the rings\nalien\nit's a wonderful life",
        "pneumonoultramicroscopicsilicovolcanoconiosis\nflu",
    ],
)
def test_each_line_of_a_theme_is_one_entry(read, text):
    assert read(text.title(), reader=read_theme).entries == tuple(text.split("\n"))


def test_a_long_gap_is_passed_over_once(read):
    """Looking for a call from each of its spaces would take hours."""
    text = 'words = ["crane",' + " " * 1_000_000 + '"slate"]'
    assert read(text).entries == ("crane", "slate")
