"""What can be wrong with the colours and the letters that a player reports."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Sentences

SENTENCES: Sentences = {
    "bad-marks:5bukv": later(
        "“{char}” in “{text}” is not a colour. Use Y for yellow, W for white and B for grey."
    ),
    "bad-marks:white": later(
        "“{text}” has both white and grey, as «5 букв» does. If that is your game, "
        "choose {option}. If not, give each absent letter as grey."
    ),
    "white-as-grey": later(
        "White was taken to mean that the letter is absent. "
        "In «5 букв» it means that the letter is elsewhere: for that game, choose {option}."
    ),
    "bad-clues": later("“{char}” in {option} is not in this game's alphabet. Check the language."),
    "bad-clues:pattern": later(
        "“{char}” in {option} is not in this game's alphabet. "
        "Check the language, and write _ for each unknown place."
    ),
    "bad-clues:length": later(
        "The pattern “{text}” should have {length} places, not {found}. "
        "Write _ for each unknown place."
    ),
    "bad-clues:both": later(
        "{letter} cannot be both present and absent. "
        "If one copy was coloured and another grey, it is present."
    ),
    "contradiction:letters": later(
        "No known word has those letters. Check them: if they are right, "
        "the word is missing from our lists."
    ),
    "contradiction:rows-and-letters": later(
        "No known word fits both the colours and the letters that you gave."
    ),
}
