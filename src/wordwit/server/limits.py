"""How much of a public server one visitor, and one address, may use."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Self

from wordwit.errors import BadInput

MINUTE, HOUR, DAY = 60, 3600, 86400
MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Limits:
    """The defaults let a few classes play from one address. docs/hosting.md explains each."""

    requests: float = 300  # a minute
    address_requests: float = 6_000
    solver_seconds: float = 20  # a minute
    address_solver_seconds: float = 90
    new_games: float = 1_000  # a day
    address_new_games: float = 20_000
    import_mb: float = 10  # an hour
    address_import_mb: float = 100
    new_visitors: float = 200  # an hour, from one address
    stored_games: float = 5_000

    @property
    def import_bytes(self) -> float:
        return min(self.import_mb, self.address_import_mb) * MEGABYTE

    @property
    def longest_search(self) -> float:
        return min(self.solver_seconds, self.address_solver_seconds)

    @classmethod
    def read(cls, texts: Iterable[str]) -> Self:
        """From texts such as `solver-seconds=5` and `requests=none`."""
        names = {field.name.replace("_", "-"): field.name for field in fields(cls)}
        given = {}
        for text in texts:
            name, _, amount = (part.strip() for part in text.lower().partition("="))
            try:
                given[names[name]] = number = math.inf if amount == "none" else float(amount)
            except (KeyError, ValueError):
                number = 0
            if not number >= 1:
                raise BadInput("bad-limit", text=text, names=list(names))
        return cls(**given)
