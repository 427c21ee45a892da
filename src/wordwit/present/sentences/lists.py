"""What was wrong with a user's word list or theme, or was left out of it."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Plural, Sentences

SENTENCES: Sentences = {
    "bad-list:missing": later("There is no file {file}."),
    "bad-list:folder": later("{file} is a folder. Give a file of words."),
    "bad-list:unreadable": later("{file} cannot be read: {reason}."),
    "bad-list:too-large": later("{file} is too large: a list may take up to {limit} MB."),
    "bad-list:too-many": later("{file} is too long: a list may have up to {limit} entries."),
    "bad-list:binary": later("{file} is not text or a workbook. Save it as text, CSV or .xlsx."),
    "bad-list:program": later(
        "{file} is a program, and no array of words was found in it. Save the words as text."
    ),
    "bad-list:markup": later("{file} is a web page or XML. Save the words as text or CSV."),
    "bad-list:encoding": later("{file} is not text, or its encoding is unclear. Save it as UTF-8."),
    "bad-list:json": later("{file} is cut short: a bracket is still open at line {line}."),
    "bad-list:quote": later("{file}: a quotation mark is never closed in the row “{text}”."),
    "bad-list:columns": later(
        "{file} has several columns that could hold the words: {columns}. "
        "Choose one or more with {option}, by name or by number."
    ),
    "bad-list:no-column": later(
        "{file} has no column “{asked}”. It has {columns}. Name one of these with {option}."
    ),
    "bad-list:packed": later(
        "{file} seems to hold words with nothing between them, {count} letters in all. "
        "Give the length of its words."
    ),
    "bad-list:no-weight": later("{file}: “{word}” has no number. Put one beside each word."),
    "bad-list:weight": later(
        "{file}: the weight of “{word}” is “{text}”, but it must be a number, zero or more."
    ),
    "bad-list:zero-weights": later("{file}: every weight is zero, so no word could be the secret."),
    "bad-list:weight-columns": later(
        "{file} has several columns that could hold the weights: {columns}. "
        "Choose one with {option}, by name or by number."
    ),
    "bad-list:too-long": later("{file} has no entry of up to 100 characters."),
    "bad-list:empty": later("{file} has no entries."),
    "bad-list:length": later("{file} has no entry of 2 to 15 characters. It has “{example}”."),
    "bad-list:not-words": later("{file} has no words made of letters only. It has “{example}”."),
    "bad-list:not-equations": later("{file} has no equations. It has “{example}”."),
    "bad-list:not-phrases": later("{file} has no words or phrases. It has “{example}”."),
    "list-read:one-column": later("{file} has no columns for {option} to choose from."),
    "list-read:weights": later(
        "{file}: the weights were taken from the column “{name}”. {option} chooses another."
    ),
    "list-read:encoding": later(
        "{file} was read as {encoding}. If its letters look wrong, save it as UTF-8."
    ),
    "list-read:column": later("{file}: the words were taken from the column with “{example}”."),
    "list-read:hints": later("{file}: texts such as “{example}” were taken as hints."),
    "list-read:packed": later("{file}: the letters were cut into words of {length}."),
    "list-read:merged": later("{file}: these lists were merged: {names}."),
    "list-read:guesses": later("{file}: taken as guesses only, never as secrets: {names}."),
    "list-read:frequencies": later(
        "{file}: the numbers beside the words are not used. To make frequent words likelier, "
        "give the file as the weights too."
    ),
    "list-read:capitals": later(
        "{file}: words with a capital were kept, since nouns seem to have one. Some are names."
    ),
    "list-skipped:lists": later("{file}: these lists were left out: {names}."),
    "list-skipped:names": Plural(
        "{file}: skipped {count} name, “{example}”.",
        "{file}: skipped {count} names, such as “{example}”.",
    ),
    "list-skipped:stems": Plural(
        "{file}: skipped {count} stem that is not a word by itself, “{example}”.",
        "{file}: skipped {count} stems that are not words by themselves, such as “{example}”.",
    ),
    "list-skipped:too-long": Plural(
        "{file}: skipped {count} entry of over 100 characters, “{example}”.",
        "{file}: skipped {count} entries of over 100 characters, such as “{example}”.",
    ),
    "list-read:first-line": later(
        "{file}: “{text}” was kept as an entry. If it is a heading, put # before it."
    ),
    "list-skipped:heading": later("{file}: skipped the heading “{text}”."),
    "list-skipped:repeated": Plural(
        "{file}: skipped {count} repeated entry, “{example}”.",
        "{file}: skipped {count} repeated entries, such as “{example}”.",
    ),
    "list-skipped:length": Plural(
        "{file}: skipped {count} entry not 2 to 15 characters long, “{example}”.",
        "{file}: skipped {count} entries not 2 to 15 characters long, such as “{example}”.",
    ),
    "list-skipped:not-words": Plural(
        "{file}: skipped {count} entry that is not a single word in one alphabet, “{example}”.",
        "{file}: skipped {count} entries that are not single words in one alphabet, "
        "such as “{example}”.",
    ),
    "list-skipped:not-equations": Plural(
        "{file}: skipped {count} entry that is not an equation, “{example}”.",
        "{file}: skipped {count} entries that are not equations, such as “{example}”.",
    ),
    "list-skipped:not-phrases": Plural(
        "{file}: skipped {count} entry with symbols or without letters, “{example}”.",
        "{file}: skipped {count} entries with symbols or without letters, such as “{example}”.",
    ),
    "list-skipped:no-weight": Plural(
        "{file}: {count} word has no number and counts as left out, “{example}”.",
        "{file}: {count} words have no number and count as left out, such as “{example}”.",
    ),
    "list-skipped:notes": Plural(
        "{file}: skipped {count} heading or note among the words, “{example}”.",
        "{file}: skipped {count} headings or notes among the words, such as “{example}”.",
    ),
    "list-skipped:prose": Plural(
        "{file}: skipped {count} paragraph outside the list, “{example}”.",
        "{file}: skipped {count} paragraphs outside the list, such as “{example}”.",
    ),
}
