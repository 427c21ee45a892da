"""What is wrong with a strategy tree."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Plural, Sentences

SENTENCES: Sentences = {
    "not-a-tree": later(
        "{file} is not a strategy tree for guesses of length {length}. A tree is nested JSON, or "
        "has a line of guesses for each secret."
    ),
    "not-a-tree:json": later(
        "{file} is not a strategy tree: its JSON breaks at line {line}, column {column}."
    ),
    "not-a-tree:shape": later(
        "{file} is not a strategy tree. In JSON, each step has a word as its “guess”, and a “map” "
        "from colours such as “01200” to the next step."
    ),
    "bad-tree:line": later("Line {line}"),
    "bad-tree:branch": later("In the game {rows}"),
    "bad-tree:empty": later("The tree has no games."),
    "bad-tree:no-reply": later(
        "Line {line}: “{text}” should be guess {turn}, followed by its colours and that number, "
        "as in “crane BYBBG{turn}”."
    ),
    "bad-tree:not-a-guess": later("{where}: “{text}” is not a legal guess. {fault}"),
    "bad-tree:lists": later(
        "Are these the lists that the tree was made for? If the line is a heading, put # before it."
    ),
    "bad-tree:rule": later("{where}: {word} breaks the rule “{rule}”. {fault}"),
    "bad-tree:tries": later("{where}: {word} is guess {turn}, but the limit is {tries}."),
    "bad-tree:colours": later("{where}: against {secret}, {word} gets {marks}, not {shown}."),
    "bad-tree:unfinished": later("{where}: the game stops at {word}, before it is won."),
    "bad-tree:after-win": later("{where}: the game goes on after {secret} has won it."),
    "bad-tree:not-a-secret": later(
        "{where}: the game ends with {word}, which is not a possible secret."
    ),
    "bad-tree:repeated": later("Line {line}: {secret} already has a game, on line {other}."),
    "bad-tree:peek": later(
        "Line {line} peeks at the secret: its guess {turn} is {word}, but line {other} has seen "
        "just the same and plays {usual}."
    ),
    "bad-tree:missing": Plural(
        "The tree has no game for {count} secret, {secret}.",
        "The tree has no game for {count} secrets. The first is {secret}.",
    ),
    "bad-tree:position": later(
        "The tree has no game for {secret}: it covers only those that begin {rows}. "
        "To check just those, give these rows too."
    ),
    "bad-tree:other-rows": later("Line {line}: the game does not begin with the rows given."),
    "bad-row:no-tree": later("These rows leave no secret to find, so no tree can follow them."),
}
