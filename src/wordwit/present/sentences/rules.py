"""Why a guess is refused, or warned against."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Plural, Sentences

SENTENCES: Sentences = {
    "wrong-length": Plural(
        "A guess needs {length} letter, not {found}.",
        "A guess needs {length} letters, not {found}.",
        by="length",
    ),
    "wrong-length:symbols": Plural(
        "A guess needs {length} symbol, not {found}.",
        "A guess needs {length} symbols, not {found}.",
        by="length",
    ),
    "not-letters": later("“{char}” is not a letter."),
    "not-letters:layout": later(
        "“{char}” is not in this game's alphabet. Check your keyboard layout."
    ),
    "not-letters:language": later(
        "“{char}” is not in the alphabet of these words. "
        "Check {setting[lang]} and your keyboard layout."
    ),
    "not-letters:symbols": later("“{char}” is not one of {symbols}."),
    "not-in-dictionary": later("{word} is not in the dictionary."),
    "not-in-dictionary:nouns": later(
        "{word} is not in the dictionary. Only nouns in their dictionary form count."
    ),
    "not-in-dictionary:answers": later("{word} is not on the list of possible secrets."),
    "uses-grey": later("{letter}, in place {place}, is known to be absent."),
    "misses-yellow": later("{letter} is known to be present, but is left out."),
    "misses-yellow:copies": Plural(
        "{letter} is known to appear at least {count} time.",
        "{letter} is known to appear at least {count} times.",
    ),
    "changes-green": later("Place {place} is known to be {letter}, not {used}."),
    "repeats-yellow-place": later("{letter} is known not to be in place {place}."),
    "too-many-copies": Plural(
        "{letter} is known to appear only {count} time.",
        "{letter} is known to appear only {count} times.",
    ),
    "bad-equation:no-equals": later("There is no equals sign."),
    "bad-equation:two-equals": later("There is more than one equals sign."),
    "bad-equation:power": later("Powers (**) are not allowed."),
    "bad-equation:missing-number": later(
        "A number is missing beside an operator or the equals sign."
    ),
    "bad-equation:right-side": later("The right side must be a single number, not a calculation."),
    "bad-equation:zero-division": later("That is a division by zero."),
    "bad-equation:fraction": later("The left side, {left}, is not a whole number."),
    "bad-equation:false": later("{left} equals {value}, not {right}."),
    "breaks-rule": later("Row {row}, {word}, breaks the rule “{rule}”. {fault}"),
    "breaks-rule:answers": later("Row {row}, {word}, is not an answer that was still possible."),
    "moved-on": later("Another guess got there first, so this one has not been played."),
    "game-over": later("The game is over."),
}
