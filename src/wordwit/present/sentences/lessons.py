"""What can be wrong with a lesson, and its hints."""

from wordwit.present.i18n import later
from wordwit.present.sentences import Sentences

SENTENCES: Sentences = {
    "bad-lesson": later("This lesson's link is damaged or cut short. Ask for it again."),
    "bad-lesson:too-long": later("This is too long to be a lesson's link."),
    "bad-lesson:newer": later("This lesson was made by a newer wordwit. Update yours to play it."),
    "bad-lesson:count": later(
        "A lesson holds 1 to {most} words, and this list has {found}. Split it into several."
    ),
    "bad-lesson:tries": later("A lesson gives 1 to {most} tries for each word."),
    "bad-lesson:short": later(
        "“{word}” is too short: a lesson's words have {least} letters or more."
    ),
    "bad-lesson:tiles": later(
        "“{word}” does not fit on tiles, which take one word of up to {most} letters. "
        "Take it out, or choose {option}."
    ),
    "bad-lesson:text": later("“{text}” must be plain text of at most {most} characters."),
    "no-hints": later("This lesson is played without hints."),
    "no-hints:count": later("A lesson has no count of the words left."),
    "lesson-hint": later("Hint: {text}"),
    "lesson-hint:letter": later("Hint: place {place} is {letter}."),
}
