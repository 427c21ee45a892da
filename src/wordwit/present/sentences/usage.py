"""Options, rows and pasted results that cannot be used."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Plural, Sentences

SENTENCES: Sentences = {
    "bad-usage": later("{problem} For help, run “{command} --help”."),
    "bad-choice": later("“{value}” will not do for {option}. Choose from: {choices}."),
    "bad-combination": later("{first} and {second} cannot be used together."),
    "bad-combination:not-tiles": later("This works only in these games: {games}."),
    "bad-combination:commutative": later(
        "The solver's own games are won only by the secret itself, so {option} cannot be used here."
    ),
    "bad-combination:unused": later("{option} would change nothing in “{command}”."),
    "bad-combination:column": later("{option} chooses from a file of yours, and none was given."),
    "bad-combination:needs": later("{option} would change nothing without {needed}."),
    "bad-length": later("The length must be from {least} to {most}, not {length}."),
    "bad-tries": later("The number of tries must be 0 or more, not {tries}."),
    "bad-sample": later("The sample must be 1 or more, not {sample}."),
    "bad-secret": later(
        "Give a different secret for each board ({boards} in all), with commas between."
    ),
    "bad-secret:language": later("Choose the language of this secret: {languages}."),
    "bad-guess": later("“{text}” cannot be used. {fault}"),
    "bad-row": later("“{text}” is not a row. Write a guess, a colon and its colours: crane:BYGBB."),
    "bad-row:after-win": later("“{text}” comes after the game was won."),
    "bad-row:no-false-win": later(
        "Only with {option} can a game go on after a row that is all green."
    ),
    "bad-row:number": later("There is no row “{text}”."),
    "bad-marks": later(
        "“{char}” in “{text}” is not a colour. Use G for green, Y for yellow and B for grey."
    ),
    "bad-marks:count": Plural(
        "“{text}” should be {length} colour, not {found}.",
        "“{text}” should be {length} colours, not {found}.",
        by="length",
    ),
    "bad-marks:boards": Plural(
        "“{text}” should hold the colours of {boards} board, not {found}. A / separates boards.",
        "“{text}” should hold the colours of {boards} boards, not {found}. A / separates boards.",
        by="boards",
    ),
    "bad-paste:no-grid": later("There is no grid of coloured squares in the pasted text."),
    "bad-paste:only-scores": later(
        "This result tells only when each board was solved. Type the guesses and colours instead."
    ),
    "bad-paste:several": later("The text seems to hold several results. Paste one at a time."),
    "bad-paste:too-long": later("The pasted text is too long to be a shared result."),
    "bad-paste:uneven": later(
        "Row {row} of the grid has length {found}, but the first has {length}."
    ),
    "bad-paste:length": later("The grid's rows have length {found}, but the words have {length}."),
    "bad-paste:boards": later("The number of grids should be {boards}, not {found}."),
    "bad-paste:guesses": later(
        "The number of guesses should be {rows}, as in the grid, not {found}."
    ),
    "bad-paste:no-guess": later("The guess of row {row} is missing."),
    "bad-paste:no-secret": later(
        "This game was not won, so its secret is needed: give {setting[secret]}."
    ),
    "pasted-hard": later("The result has a star, so the advice obeys the hard rule."),
    "pasted-fib": later("This is a result of Fibble, so one tile in every row is taken to lie."),
    "no-guesses": later("Give the guesses of the game, or paste its shared result."),
    "no-words": later("The list has no words of 2 to 15 letters."),
    "no-such-length": later(
        "The list has no words of length {length}. Set {setting[length]} to one of: {lengths}."
    ),
    "no-known-secrets": later("None of the secrets is in the dictionary."),
    "too-few-answers": later("There are fewer answers than boards ({boards})."),
    "skipped-other-lengths": Plural(
        "Skipped {count} word whose length is not {length}.",
        "Skipped {count} words whose length is not {length}.",
    ),
    "skipped-false-equations": Plural(
        "Skipped {count} entry that is not a true equation.",
        "Skipped {count} entries that are not true equations.",
    ),
    "unknown-command": later("There is no command {text}. Type /help to see them."),
    "nothing-to-undo": later("There is nothing to undo."),
    "file-error": later("Cannot use {path}: {reason}."),
    "file-error:system": later("The system reported an error: {reason}."),
    "out-of-memory": later("There is not enough memory for this."),
    "interrupted": later("Interrupted."),
}
