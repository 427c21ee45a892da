"""What came of a letter in Hangman, and what cannot be used in it."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Plural, Sentences

SENTENCES: Sentences = {
    "letter:hit": later("Right! The word has the letter “{letter}”."),
    "letter:miss": later("Wrong: the word has no letter “{letter}”."),
    "letter:repeat": later("You have already tried “{letter}”. Choose another letter."),
    "word:hit": later("Right! It is “{word}”."),
    "word:miss": later("Wrong: it is not “{word}”."),
    "word:repeat": later("You have already tried “{word}”."),
    "not-a-word": later("Give the whole word, or guess one letter."),
    "not-one-letter": later("“{char}” is not a letter. Type one letter."),
    "not-one-letter:empty": later("An empty line is not a letter. Type one letter."),
    "not-one-letter:several": later("That is not a letter, but several characters. Type just one."),
    "not-one-letter:layout": later(
        "“{char}” is not a letter of this alphabet. Check your keyboard layout."
    ),
    "bad-secret:too-long": later("A secret may have up to {most} characters."),
    "bad-secret:not-a-word": later(
        "“{text}” cannot be the secret. Use letters, with spaces or hyphens between them."
    ),
    "bad-secret:length": Plural(
        "“{text}” has {found} letter, but {setting[length]} is {length}.",
        "“{text}” has {found} letters, but {setting[length]} is {length}.",
        by="found",
    ),
    "bad-theme": later("“{text}” is neither a theme nor a file. The themes are: {themes}."),
    "bad-theme:missing": later("Give a file, or one of the themes: {themes}."),
    "bad-theme:menu": later("There is no such theme. Type its number or its name."),
    "bad-tries:hangman": later(
        "Hangman always has 6 tries, one for each part of the man, "
        "so {setting[tries]} cannot change it."
    ),
    "bad-option:hangman": later("{option} has no meaning in Hangman."),
    "bad-pattern": later(
        "“{char}” in “{text}” is not a letter. Write _ for each hidden letter, as in _a__a_."
    ),
    "bad-pattern:missing": later(
        "Give the word with _ for each hidden letter, as in _a__a_, or give its {setting[length]}."
    ),
    "bad-pattern:length": later("“{text}” has length {found}, but {setting[length]} is {length}."),
    "bad-pattern:alphabet": later(
        "“{char}” is not in the alphabet of these words. "
        "Check {setting[lang]} and your keyboard layout."
    ),
    "bad-misses": later("“{char}” in {setting[misses]} is not a letter."),
    "no-tries-left": later(
        "The tries are used up, so this advice only keeps misses few. "
        "For more tries, give {setting[tries]}."
    ),
    "contradiction:open-and-missed": later(
        "The clues contradict each other: “{letter}” is both in the word and among the misses."
    ),
    "contradiction:no-letters": later(
        "The clues contradict each other: every letter has been tried, but blanks remain."
    ),
}
