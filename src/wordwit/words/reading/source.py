"""What every step knows about the file being read."""

from dataclasses import dataclass, field
from pathlib import Path

from wordwit.errors import Notice
from wordwit.words.reading.entries import Kind

# A file's shape is judged from this many lines, and the rest is streamed.
SAMPLE = 200


@dataclass(frozen=True)
class Source:
    path: Path
    kind: Kind
    notices: list[Notice] = field(default_factory=list)

    def skip_heading(self, text: str) -> None:
        self.notices.append(Notice("list-skipped:heading", text=text.strip()))
