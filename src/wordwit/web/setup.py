"""What the page needs before it can draw: its translations, and the choices that it may offer."""

import gettext
from collections import defaultdict
from collections.abc import Callable
from typing import Any, get_args

from wordwit.advice.puzzle import Puzzle
from wordwit.errors import BadInput, Notice
from wordwit.games.clues import Rule
from wordwit.games.dictionaries import USUAL_LENGTH, bundled_lengths
from wordwit.games.tiles import GREEN, GREY, YELLOW
from wordwit.games.variants import BOARDS, Variant
from wordwit.present.hangman import theme_title
from wordwit.present.i18n import CATALOGUES, _, language, later
from wordwit.present.narration import MODES
from wordwit.present.records import Record
from wordwit.present.sentences import say
from wordwit.present.stats import game_name, histogram_title, level_name
from wordwit.session.settings import LEVELS, Settings
from wordwit.session.stats import GAMES
from wordwit.web.routing import route
from wordwit.web.site import Site
from wordwit.words.alphabets import ALPHABETS
from wordwit.words.dictionary import Dictionary, GameName
from wordwit.words.themes import DICTIONARY, THEMES

LANGUAGE_NAMES = {"en": "English", "ru": "Русский", "bg": "Български"}
MARKS = {GREEN: later("right place"), YELLOW: later("elsewhere"), GREY: later("absent")}
HOW_TO_PLAY = {
    "wordle": later("Find the secret word. After each guess, its tiles show how close you came."),
    "nerdle": later(
        "Find the secret equation. Each guess must be true, with one number after the equals sign."
    ),
    "hangman": later("Find the word a letter at a time, before the drawing is complete."),
}
STRATEGIES = {
    "optimal": (later("Optimal"), later("The fewest guesses on average.")),
    "eliminate": (later("Eliminate"), later("Only guesses that could win at once.")),
    "probe": (later("Probe"), later("The guess that splits what is left into the most groups.")),
    "cover": (later("Cover"), later("Fixed first guesses that try many different letters.")),
}
RULES = {
    "any": later("Any guess"),
    "hard": later("Hard"),
    "ultra": later("Ultra"),
    "answers": later("Possible answers"),
}
_SEVERAL = {f"boards-{boards}": {"boards": boards} for boards in BOARDS[1:]}
_VARIANTS: dict[str, dict[str, Any]] = {
    "classic": {},
    **_SEVERAL,
    **{variant: {"variant": variant} for variant in get_args(Variant)},
}
_HOSTS: dict[str, dict[str, Any]] = {
    "classic": {},
    **_SEVERAL,
    "absurd": {"absurd": True},
    "fib": {"lies": "every-row"},
    "expert": {"lies": 1},
}


def setup(site: Site) -> Record:
    return {
        "messages": _messages(language()),
        "chosen": site.chosen,
        "languages": [{"id": lang, "title": name} for lang, name in LANGUAGE_NAMES.items()],
        "games": [_game(site, game) for game in GAMES],
        "levels": [_mode(level) for level in LEVELS],
        "variants": [_variant(name) for name in _VARIANTS],
        "themes": [{"id": name, "title": theme_title(name)} for name in (*THEMES, DICTIONARY)],
        "hangman_levels": [_mode(level) for level in ("normal", "evil")],
        "hosts": [_host(name) for name in _HOSTS],
        "rules": [{"id": rule, "title": _(title)} for rule, title in RULES.items()],
        "strategies": [
            {"id": name, "title": _(title), "about": _(about)}
            for name, (title, about) in STRATEGIES.items()
        ],
        "marks": {mark: _(meaning) for mark, meaning in MARKS.items()},
        "wrong_layout": say(Notice("not-letters:layout", char="{char}")),
    }


def status(site: Site) -> Record:
    return {"compiling": site.workers.compiling}


def _game(site: Site, game: str) -> Record:
    record = {
        "id": game,
        "title": game_name(game),
        "about": _(HOW_TO_PLAY[game]),
        "histogram_title": histogram_title(game),
    }
    if game == "hangman":
        return record
    name: GameName = "nerdle" if game == "nerdle" else "wordle"
    own = [site.own.length] if site.own and site.own.game == game else []
    lengths = sorted({*bundled_lengths(name), *own})
    return {**record, "lengths": lengths, "usual_length": USUAL_LENGTH[name]}


def _mode(name: str) -> Record:
    title = _("Classic") if name == "classic" else level_name(name)
    return {"id": name, "title": title, "about": _(MODES[name]) if name in MODES else None}


def _variant(name: str) -> Record:
    """With the fields that ask for it, and the levels that the rules let it be played at."""
    fields = _VARIANTS[name]
    levels = [level for level in LEVELS if _is_allowed(Settings, level=level, **fields)]
    return _mode(name) | {"fields": fields, "levels": levels, "daily": name != "absurd"}


def _host(name: str) -> Record:
    fields = _HOSTS[name]
    enough = Dictionary.of(ALPHABETS["en"])  # any list with a secret for each board will do
    rules = [
        rule
        for rule in get_args(Rule)
        if _is_allowed(Puzzle, dictionary=enough, rule=rule, **fields)
    ]
    return _mode(name) | {"fields": fields, "rules": rules}


def _is_allowed(make: Callable[..., object], **fields: Any) -> bool:
    try:
        make(**fields)
    except BadInput:
        return False
    return True


class _Catalogue(gettext.GNUTranslations):
    _catalog: dict[str | tuple[str, int], str]

    def forms(self) -> dict[str, list[str]]:
        """Each message's translation, or its plural forms in order."""
        forms = defaultdict(list)
        for key, text in self._catalog.items():
            forms[key if isinstance(key, str) else key[0]].append(text)
        return forms


def _messages(lang: str) -> dict[str, list[str]]:
    path = CATALOGUES / lang / "page.mo"
    if not path.exists():  # English is the source
        return {}
    with path.open("rb") as file:
        return _Catalogue(file).forms()


ROUTES = [route("GET", "/api/setup", setup), route("GET", "/api/status", status)]
