"""The assistant at the prompt."""

from collections.abc import Callable
from contextlib import suppress
from itertools import cycle, islice

from wordwit.advice.results import Suggestion
from wordwit.app.assistant import Assistant
from wordwit.cli.prompt.pasting import pasted_at_prompt
from wordwit.cli.prompt.slash import show_commands, slash_command
from wordwit.cli.prompt.turns import YES
from wordwit.cli.show_advice import MOST_CORRECTIONS, show_advice, show_candidates, tiles_for
from wordwit.cli.terminal import Terminal
from wordwit.errors import BadInput
from wordwit.games.tiles.guesses import checked
from wordwit.games.tiles.pasted import is_heading
from wordwit.games.tiles.rows import Colours, non_colours
from wordwit.games.tiles.scoring import Row
from wordwit.present.advice import comparison_lines
from wordwit.present.i18n import _, later
from wordwit.present.records import suggestion_record
from wordwit.words.alphabets import normalize, shout

# How to type each game's colours, and some typed so.
KEYS = {
    "standard": (later("G is green, Y is yellow and B is grey"), later("BYGBB")),
    "5bukv": (later("Y is yellow, W is white and B is grey"), later("BWYBB")),
}
COMMANDS = (
    ("{colours}", later("The colours of the suggested guess.")),
    ("{word}:{colours}", later("A different guess that you played, with its colours.")),
    ("/undo", later("Take back the last step.")),
    ("/edit 2 {colours}", later("Change the colours of a row. Give a guess too, to change both.")),
    ("/list", later("List the possibilities.")),
    ("/what {word}", later("What if you played this word? It is set beside the suggested one.")),
    ("/refused", later("Your game does not accept the suggested guess.")),
    ("/paste", later("Go on from a shared result.")),
    ("/new", later("Start another puzzle.")),
    ("/quit", later("Leave.")),
)


class AssistantPrompt:
    def __init__(
        self,
        terminal: Terminal,
        assistant: Assistant,
        from_paste: Callable[[str, Colours], Assistant],
    ) -> None:
        self.terminal, self.assistant, self._from_paste = terminal, assistant, from_paste
        self._advice: Suggestion | None = None  # None in a contradiction
        self._played: str | None = None  # a word typed without its colours

    def run(self, guess: str | None = None) -> None:
        """A `guess` of the player's own is valued beside the first advice."""
        if not self.assistant.over:
            task = _("Play the suggested guess, and type its colours. Type /help for more.")
            self.terminal.show(task, self._keys())
        self._show(guess)
        while self.assistant.may_go_on or not (self._advice and self._advice.solved):
            line = self.terminal.ask()
            command = slash_command(line or "")
            if line is None or (command and command[0] == "quit"):
                return
            try:
                self._obey(*command) if command else self._hear(line.strip())
            except BadInput as error:
                self.terminal.complain(error)

    def _hear(self, text: str) -> None:
        """A script gets one answer for each line. A person may also paste a shared result."""
        if not (text or self.terminal.as_json):
            self.terminal.show(self._keys())
            return
        try:
            self._take(text)
        except BadInput:
            if self.terminal.as_json or not is_heading(text):
                raise
            self._paste(text)
            self._show()

    def _paste(self, heading: str = "") -> None:
        text = pasted_at_prompt(self.terminal, heading)
        self.assistant = self._from_paste(text, self.assistant.colours)

    def _take(self, text: str) -> None:
        assistant = self.assistant
        offered = enumerate(assistant.corrections[:MOST_CORRECTIONS], 1)
        if correction := {str(number): each for number, each in offered}.get(text):
            assistant.correct(correction)
        elif not self.terminal.as_json and (word := self._lone_word(text)):
            self._played = word
            self.terminal.show(_("Now type the colours of {guess}.").format(guess=shout(word)))
            return
        elif assistant.stuck and assistant.rows:
            last = len(assistant.rows)
            assistant.edit(last, self._row(text, self._played or self._guess(), last))
        else:
            assistant.add(self._row(text, self._played or self._guess()))
        self._show()

    def _lone_word(self, text: str) -> str | None:
        """Other games know other words, but one stray letter among colours is a slip."""
        dictionary, strangers = self.assistant.puzzle.dictionary, len(non_colours(text))
        with suppress(BadInput):
            word = checked(text, dictionary)
            if strangers > 1 or (strangers and word in dictionary):
                return word
        return None

    def _guess(self) -> str | None:
        """The one that bare colours belong to: that suggested, or else that which went wrong."""
        rows = self.assistant.rows
        return self._advice.guess if self._advice else rows[-1].guess if rows else None

    def _row(self, text: str, guess: str | None, number: int | None = None) -> Row:
        """A whole row, or just colours, which then belong to `guess`."""
        whole = ":" in text or len(text.partition(" ")[0]) not in (1, len(text))
        try:
            if guess is None or (whole and non_colours(text)):
                return self.assistant.read(text, number)
            return self.assistant.coloured(guess, text, number)
        except BadInput as error:
            if not (error.key == "bad-marks:white" and self._plays_five_letters()):
                raise
        self.assistant.colours = "5bukv"
        return self._row(text, guess, number)

    def _plays_five_letters(self) -> bool:
        if not self.terminal.interactive:
            return False
        self.terminal.show(
            _("Are you playing «5 букв», where yellow is the right place and white is elsewhere?"),
            _("Type y or n."),
        )
        return normalize(self.terminal.ask() or "") in YES

    def _obey(self, name: str, rest: str) -> None:
        if name in ("list", "candidates", "help"):
            self._inform(name)
            return
        if name == "what" and self._advice:
            self._what_if(rest or self._played or self._advice.guess)
            return
        if name == "undo":
            self._undo()
        elif name == "edit":
            self._edit(*rest.partition(" ")[::2])
        elif name in ("refused", "refuse", "reject"):
            self._refuse(rest or self._played or self._guess() or "")
        elif name == "continue":
            self.assistant.go_on()
        elif name == "paste":
            self._paste()
        elif name == "again":
            self.assistant.start_over()
        elif name != "what":
            raise BadInput("unknown-command", text=f"/{name}")
        self._show()

    def _inform(self, name: str) -> None:
        if name == "help":
            word, colours = self._examples()
            commands = [(use.format(word=word, colours=colours), say) for use, say in COMMANDS]
            show_commands(self.terminal, commands)
            self.terminal.show(self._keys())
        elif self._advice:
            show_candidates(self.terminal, self._advice)
        if self._advice:
            self.terminal.emit(**suggestion_record(self._advice, self.assistant.tries_left))
        elif self.terminal.as_json or name != "help":
            self._show()

    def _what_if(self, text: str) -> None:
        with self.terminal.working("guesses"):
            advice = self.assistant.advice(text)
        self.terminal.emit(**suggestion_record(advice, self.assistant.tries_left))
        self.terminal.show(*comparison_lines(advice))

    def _undo(self) -> None:
        if self._played:
            return
        try:
            self.assistant.undo()
        except BadInput:
            if not self.terminal.as_json:
                raise

    def _edit(self, typed: str, text: str) -> None:
        rows = self.assistant.rows
        number = {str(number): number for number in range(1, len(rows) + 1)}.get(typed)
        if number is None:
            raise BadInput("bad-row:number", text=typed)
        guess, marks = rows[number - 1]
        word = self._lone_word(text.strip())
        row = Row(word, marks) if word else self._row(text.strip(), guess, number)
        self.assistant.edit(number, row)

    def _refuse(self, text: str) -> None:
        word = checked(text, self.assistant.puzzle.dictionary)
        if self.assistant.stuck and word == self._guess():  # then its row was never played
            self.assistant.undo()
        self.assistant.refuse(word)

    def _show(self, guess: str | None = None) -> None:
        self._played = None
        self.terminal.show(
            "", *tiles_for(self.terminal, self.assistant).boards(self.assistant.boards)
        )
        self._advice = show_advice(self.terminal, self.assistant, guess)
        if self._advice is None:
            way_out = (
                _("Type a correction's number or the last row's colours, or use /edit or /undo.")
                if self.assistant.corrections
                else _("Type the last row's colours again, or use /edit, /undo or /new.")
            )
            self.terminal.show(way_out)
        elif self.assistant.may_go_on:
            self.terminal.show(
                _("One green may be the lie. If the game went on, type /continue; if not, /quit.")
            )
        elif self.assistant.corrections:
            self.terminal.show(_("If a colour is wrong, type a correction's number or use /edit."))

    def _keys(self) -> str:
        line = _("{keys}, as in {colours}.")
        return line.format(keys=_(KEYS[self.assistant.colours][0]), colours=self._examples()[1])

    def _examples(self) -> tuple[str, str]:
        """A word and colours that would be accepted in this game."""
        puzzle = self.assistant.puzzle
        word = self._guess() or puzzle.dictionary.answers[0]
        colours = "".join(islice(cycle(_(KEYS[self.assistant.colours][1])), len(word)))
        return word, "/".join([colours] * puzzle.mode.boards)
