"""Sentences about the exact search."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Sentences

SENTENCES: Sentences = {
    "too-large": later(
        "An exact search of these lists needs {needed} MB of memory, and the limit is {memory} MB."
    ),
}
