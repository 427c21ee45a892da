"""Building a static site."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Sentences

SENTENCES: Sentences = {
    "fetching": later("Fetching {name} with {tool}. It is kept for later builds."),
    "compiling-site": later("Compiling wordwit for browsers."),
    "missing-tool": later(
        "Building a site needs {tool}, which was not found. Install Node.js 18 or later, with npm."
    ),
    "tool-failed": later("{tool} failed, so nothing was built. It said: {lines}"),
    "wrong-hash": later(
        "{file} is not the file that was expected, so it was not used."
        " Its SHA-256 is {found}, and should be {expected}."
    ),
    "bad-runtime": later("{folder} is not a Pyodide folder: its {file} is missing or damaged."),
    "bad-runtime:version": later(
        "The Pyodide in {folder} is of another series. Use {version}, or leave out --runtime."
    ),
    "foreign-file": later(
        "{path} was not written by wordwit, or has been changed since, and it is in the way."
        " Move it, or choose another folder."
    ),
}
