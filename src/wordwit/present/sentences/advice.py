"""Why there is no advice to give."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Plural, Sentences

SENTENCES: Sentences = {
    "contradiction": later("The colours of rows {rows} contradict each other."),
    "contradiction:one-row": later("The colours of row {rows} contradict each other."),
    "contradiction:unlisted": later(
        "No known word fits. Either the colours contradict each other because one was mistyped, "
        "or the word is missing from our lists."
    ),
    "contradiction:lies": later(
        "No known word fits, even allowing for the host's lies. Check these rows: {rows}."
    ),
    "contradiction:chosen": later(
        "No word that we know fits, so there is no hint. "
        "Whoever set this game chose a name or a very rare word."
    ),
    "unlisted-guess": later("{word} is in none of our lists. Please check its spelling."),
    "bad-combination:vocabulary": later(
        "{option} needs the bundled word lists: other lists do not say which words are familiar."
    ),
    "bad-goal": later("{setting[goal]} must be mean, worst or like within:4, not “{text}”."),
    "bad-top": later("{setting[top]} must be at least 1, not {top}."),
    "no-known-secrets:weights": later("{option} gives no word of this game a weight above 0."),
    "skipped-unlisted": Plural(
        "{option}: skipped {count} word that is not in this game's lists: {words}",
        "{option}: skipped {count} words that are not in this game's lists: {words}",
    ),
    "bad-guess:chosen": later("{word} cannot be played here. {fault}"),
    "bad-guess:ruled-out": later("It ignores the clues, or your game has refused it."),
    "bad-guess:strategy": later("After {rows} the strategy played “{text}”. {fault}"),
    "bad-guess:opening-strategy": later("The strategy opened with “{text}”. {fault}"),
    "wrong-length:table": later("A reply table takes words of length {most} at most, not {found}."),
    "strategy-stalls": later(
        "The strategy keeps playing words that reveal nothing, such as {word}."
    ),
}
