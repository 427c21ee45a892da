"""Saved games, imported statistics, daily puzzles and challenge codes."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Sentences

SENTENCES: Sentences = {
    "not-saved": later("{problem} You can play, but games will not be kept."),
    "saves-newer": later("{path} is from a newer version of wordwit, and is left as it is."),
    "saves-busy": later("Another program is keeping {path} locked."),
    "saves-busy:server": later("The server cannot use its saved games just now. Try again soon."),
    "too-many:games": later(
        "This server keeps at most {limit} games for each player. To make room, export your"
        " statistics and then delete your games."
    ),
    "saves-damaged": later(
        "The file of saved games was damaged, and is set aside as {path}. Games recovered: {count}."
    ),
    "not-found:damaged": later("That saved game is damaged, and has been put aside. Try again."),
    "not-found:left-behind": later("This device has no other games to go back to."),
    "nothing-to-resume": later("There is no unfinished game to resume, so this is a new one."),
    "daily-finished": later("You have already played this daily puzzle."),
    "daily-begun": later(
        "You have already begun this daily puzzle, so it goes on with {settings}."
    ),
    "bad-date": later("“{text}” is not a date. Write the year, month and day: 2026-03-08."),
    "challenge-finished": later("You have already played this challenge."),
    "bad-challenge": later("“{text}” is not a challenge code. Check it for a typing slip."),
    "bad-challenge:newer": later("This challenge code needs a newer version of wordwit."),
    "no-challenge": later(
        "A game on your own list, or with so long a secret, has no challenge code."
    ),
    "bad-export": later("{path} holds the saved games themselves. Export to another file."),
    "bad-import": later("Nothing was imported: this is not a file of exported statistics."),
    "bad-import:empty": later("Nothing was imported: the file is empty."),
    "bad-import:large": later("Nothing was imported: the file is larger than {megabytes} MB."),
    "bad-import:json": later("Nothing was imported: the file is not valid JSON at line {line}."),
    "bad-import:newer": later("Nothing was imported: the file is from a newer version of wordwit."),
    "bad-import:field": later(
        "Nothing was imported: in game {number}, “{field}” is missing or wrong."
    ),
    "bad-import:game": later(
        "Nothing was imported: the settings, moves and result of game {number} do not agree."
    ),
}
