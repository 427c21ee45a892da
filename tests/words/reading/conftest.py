import pytest

from wordwit.errors import BadInput
from wordwit.present.sentences import say
from wordwit.words.reading import read_words


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Save the text or bytes in a file and read it. Every notice must make a sentence."""
    folder = tmp_path_factory.mktemp("lists")

    def run(content, name="list.txt", reader=read_words, **options):
        path = folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        reading = reader(path, **options)
        assert all(name in say(notice) for notice in reading.notices)
        return reading

    return run


@pytest.fixture(scope="session")
def refusal(read):
    """The error that reading the content must raise."""

    def run(content, name="list.txt", **options):
        with pytest.raises(BadInput) as caught:
            read(content, name, **options)
        assert name in say(caught.value)
        return caught.value

    return run
