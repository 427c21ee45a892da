"""Bring the message catalogues up to date with the source: `python tools/catalogues.py [AREA...]`.

It adds new messages to each .po file, drops unused ones, compiles the .mo file, and lists what
still wants translating.
"""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).absolute().parent.parent / "src" / "wordwit"
LANGUAGES = ("ru", "bg")
KEYWORDS = {"_": None, "later": None, "ngettext": (1, 2), "Plural": (1, 2)}
# A source file belongs to the first area whose pattern is found in its path.
AREAS = {
    "page": "^web/|serve",
    "hangman": "hangman|gallows",
    "lists": "sentences/lists",
    "proof": "proof|prove",
    "saves": "saves|stats|daily|challenge",
    "wordwit": "",
}


def sources(area: str) -> Iterator[Path]:
    for path in sorted(PACKAGE.rglob("*")):
        name = path.relative_to(PACKAGE).as_posix()
        found = next(each for each, pattern in AREAS.items() if re.search(pattern, name))
        if found == area and path.suffix in (".py", ".js"):
            yield path


def po_file(lang: str, area: str) -> Path:
    return PACKAGE / "locale" / lang / f"{area}.po"


def translations(lang: str, area: str) -> dict[object, Message]:
    """Every translation made so far, the area's own last, so that moved code keeps its own."""
    paths = sorted(po_file(lang, area).parent.glob("*.po"), key=lambda path: path.stem == area)
    catalogues = (read_po(io.BytesIO(path.read_bytes())) for path in paths)
    return {each.id: each for found in catalogues for each in found if is_translated(each)}


def is_translated(message: Message) -> bool:
    forms = message.string if message.pluralizable else [message.string]
    return bool(forms) and all(forms) and not message.fuzzy


def updated(lang: str, area: str) -> Catalog:
    catalogue = Catalog(locale=lang, fuzzy=False)
    known = translations(lang, area)
    for path in sources(area):
        method = "python" if path.suffix == ".py" else "javascript"
        for _line, text, _comments, _context in extract_from_file(method, path, KEYWORDS):
            key = text if isinstance(text, str) else text[:2]
            catalogue.add(key, known[key].string if key in known else None)
    # No dates or names in the header: the same messages must give the same bytes.
    headers = [
        ("Content-Type", "text/plain; charset=utf-8"),
        ("Language", lang),
        ("Plural-Forms", catalogue.plural_forms),
    ]
    catalogue.__class__ = type("Undated", (Catalog,), {"mime_headers": headers})
    catalogue.header_comment = ""
    return catalogue


def rendered(catalogue: Catalog) -> tuple[bytes, bytes]:
    """The .po and the .mo file."""
    po, mo = io.BytesIO(), io.BytesIO()
    write_po(po, catalogue, width=100, no_location=True)
    write_mo(mo, catalogue)
    return po.getvalue(), mo.getvalue()


def untranslated(catalogue: Catalog) -> list[object]:
    return [message.id for message in catalogue if message.id and not is_translated(message)]


def main(areas: list[str]) -> None:
    for area in areas or AREAS:
        for lang in LANGUAGES:
            catalogue = updated(lang, area)
            po, mo = rendered(catalogue)
            po_file(lang, area).write_bytes(po)
            po_file(lang, area).with_suffix(".mo").write_bytes(mo)
            for message in untranslated(catalogue):
                print(f"{lang}/{area}.po lacks: {message!r}")


if __name__ == "__main__":
    main(sys.argv[1:])
