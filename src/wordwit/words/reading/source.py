"""What every step knows about the file being read."""

from dataclasses import dataclass, field
from pathlib import Path

from wordwit.errors import Notice
from wordwit.words.reading.entries import Kind

# A file's shape is judged from its start, and the rest is streamed.
SAMPLE_LINES = 200
SAMPLE_CHARACTERS = 100_000
# One line may hold the whole list, and its start is enough to judge by.
LINE_SAMPLE = 2000


@dataclass(frozen=True)
class Source:
    path: Path
    kind: Kind
    notices: list[Notice] = field(default_factory=list)

    @property
    def is_named_as_table(self) -> bool:
        return self.path.suffix.lower() in (".csv", ".tsv")

    def skip_heading(self, text: str) -> None:
        self.notices.append(Notice("list-skipped:heading", text=text.strip()))
