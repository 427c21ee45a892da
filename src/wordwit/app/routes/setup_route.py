"""What the page needs before it can draw: its translations, and the choices that it may offer."""

from __future__ import annotations

import gettext
from collections import defaultdict
from typing import TYPE_CHECKING, Any, get_args

from wordwit.app.solving import Solve
from wordwit.errors import BadInput, Notice
from wordwit.games.mode import BOARDS, LEVELS, Mode, Variant
from wordwit.games.registry import GAMES
from wordwit.games.tiles.clues import Rule
from wordwit.games.tiles.rules import TileRules
from wordwit.games.tiles.scoring import Scoring
from wordwit.play.setup import PRESETS
from wordwit.present.hangman import theme_title
from wordwit.present.i18n import CATALOGUES, _, language, later
from wordwit.present.names import STRATEGIES, game_name, how_to_play, level_name, mark_meanings
from wordwit.present.records import Record
from wordwit.present.sentences import say
from wordwit.present.stats import histogram_title
from wordwit.present.tile_game import MODES
from wordwit.words.languages import LANGUAGES
from wordwit.words.themes import DICTIONARY, THEMES

if TYPE_CHECKING:
    from wordwit.app.routes.router import App


GOALS = {
    "mean": (later("Quickest"), later("The fewest guesses on average.")),
    "worst": (later("Safest"), later("The fewest guesses if you are unlucky.")),
    "within": (later("In time"), later("The best chance to win by the guess that you choose.")),
}
RULES = {
    "any": (later("Any guess"), later("A guess need not use the clues.")),
    "hard": (later("Hard"), later("Greens must stay, and every revealed letter must be used.")),
    "ultra": (later("Ultra"), later("Every guess must agree with all the colours so far.")),
    "answers": (later("Possible answers"), later("Every guess must be an answer that still fits.")),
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


def setup(app: App) -> Record:
    return {
        "messages": _messages(language()),
        "chosen": app.chosen,
        "public": app.public,
        "url": app.url,
        "import_bytes": app.import_bytes,
        "languages": [{"id": code, "title": each.name} for code, each in LANGUAGES.items()],
        "games": [_game(app, game) for game in GAMES],
        "levels": [_mode(level) for level in LEVELS],
        "variants": [_variant(name) for name in _VARIANTS],
        "themes": [_theme(name) for name in (*THEMES, DICTIONARY)],
        "hangman_levels": [_mode("normal") | {"daily": True}, _mode("evil") | {"daily": False}],
        "hosts": [_host(name) for name in _HOSTS],
        "rules": _explained(RULES),
        "strategies": _explained(STRATEGIES),
        "goals": _explained(GOALS),
        "marks": mark_meanings("simple"),
        "legends": {scoring: mark_meanings(scoring) for scoring in get_args(Scoring)},
        "preset": _preset(),
        "wrong_layout": say(Notice("not-letters:layout", char="{char}")),
    }


def status(app: App) -> Record:
    return {"compiling": False}  # advice needs no compiler


def _explained(choices: dict[str, tuple[str, str]]) -> list[Record]:
    return [
        {"id": name, "title": _(title), "about": _(about)}
        for name, (title, about) in choices.items()
    ]


def _game(app: App, game: str) -> Record:
    rules, own = GAMES[game], app.own.loaded
    record = {
        "id": game,
        "title": game_name(game),
        "about": how_to_play(game),
        "histogram_title": histogram_title(game),
        "family": rules.family,
        "has_language": rules.has_language,
        "rearranges": rules.rearranges,
    }
    if not isinstance(rules, TileRules):
        return record
    lengths = {length for lang in LANGUAGES for length in rules.lengths(lang)}
    lengths |= {own.length} if own and own.game == game else set()
    return {**record, "lengths": sorted(lengths), "usual_length": rules.usual_length}


def _mode(name: str) -> Record:
    title = _("Classic") if name == "classic" else level_name(name)
    return {"id": name, "title": title, "about": _(MODES[name]) if name in MODES else None}


def _preset() -> Record:
    """The plain game, with the fields that ask for it and their usual values."""
    fields = PRESETS["plain"]
    about = _(
        "Grey means that the letter is nowhere in the word, "
        "and the assistant plays only possible words."
    )
    usual = {name: getattr(Solve, name) for name in fields}
    return {"title": _("The plain game"), "about": about, "fields": fields, "usual": usual}


def _theme(name: str) -> Record:
    """The page offers one daily puzzle, which is the same for everybody."""
    return {"id": name, "title": theme_title(name), "daily": name == DICTIONARY}


def _variant(name: str) -> Record:
    """With the fields that ask for it, and the levels that the rules let it be played at."""
    fields = _VARIANTS[name]
    levels = [level for level in LEVELS if _is_allowed(level=level, **fields)]
    return _mode(name) | {
        "fields": fields,
        "levels": levels,
        "daily": Mode.named(**fields).secrets > 0,
    }


def _host(name: str) -> Record:
    fields = _HOSTS[name]
    rules = [rule for rule in get_args(Rule) if _is_allowed(rule=rule, **fields)]
    mode = Mode.named(**fields)
    return _mode(name) | {
        "fields": fields,
        "rules": rules,
        "plain": mode.twist is None,
        "false_wins": fields.get("lies") == "every-row",
    }


def _is_allowed(**fields: Any) -> bool:
    try:
        Mode.named(**fields)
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
