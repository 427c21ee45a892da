"""What a review teaches, and why a game cannot be reviewed."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Sentences

SENTENCES: Sentences = {
    "remark:good-probe": later(
        "{guess} leaves out what you already knew, and that was right: "
        "it makes room to test more that is new."
    ),
    "remark:probe": later(
        "It often pays to leave out what you already know. "
        "{best} cannot win, but it has room to test more that is new."
    ),
    "remark:could-win": later("{best} tells at least as much as {guess}, and could also have won."),
    "remark:nothing-new": later(
        "{guess} gets the same colours from every possibility, so it could tell you nothing."
    ),
    "remark:last-try": later("On the last try, only a guess that can win is of any use."),
    "remark:unlikely": later(
        "{guess} fits the clues, but it is not on our list of likely secrets."
    ),
    "bad-paste:disagrees": later(
        "Row {row} does not fit the secret {secret}. {tile} Check the guess {word} and the secret."
    ),
    "bad-secret:known": later("The secret {secret} does not fit the clues that were given."),
    "breaks-rule:known": later("Row {row}: {word} ignores the clues that were given."),
    "tile-should-be:G": later("{letter}, in place {place}, would be shown as in the right place."),
    "tile-should-be:Y": later("{letter}, in place {place}, would be shown as present elsewhere."),
    "tile-should-be:B": later("{letter}, in place {place}, would be shown as absent."),
}
