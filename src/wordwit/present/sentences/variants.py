"""Why there is no advice against a host that lies."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Sentences

SENTENCES: Sentences = {
    "contradiction:lies": later(
        "No known word fits, even allowing for the host's lies. Check these rows: {rows}."
    ),
}
