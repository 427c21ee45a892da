"""How well a finished game was played, turn by turn."""

from wordwit.advice.results import Merits as Merits
from wordwit.advice.review.game import review as review
from wordwit.advice.review.results import Review as Review
from wordwit.advice.review.results import Turn as Turn
