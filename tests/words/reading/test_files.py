import pytest

from wordwit.errors import BadInput
from wordwit.words.reading import entries, files, read_words


def cause(path):
    with pytest.raises(BadInput) as caught:
        read_words(path)
    assert caught.value.details["file"] == str(path)
    return caught.value.key


def test_a_missing_file(tmp_path):
    assert cause(tmp_path / "none.txt") == "bad-list:missing"


def test_a_folder(tmp_path):
    assert cause(tmp_path) == "bad-list:folder"


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(files.MAX_BYTES + 1)
    assert cause(tmp_path / "huge.txt") == "bad-list:too-large"


@pytest.mark.parametrize(
    "text", ["ab\n" * 11, "ab," * 1000, "ab cd ef\n" * 4, "[" + '"ab",' * 11 + '"ab"]']
)
def test_too_many_entries(refusal, monkeypatch, text):
    monkeypatch.setattr(entries, "MAX_ENTRIES", 10)
    assert refusal(text).key == "bad-list:too-many"
