"""Names for the arrays that advice and proofs exchange."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.int32]  # word numbers in a lexicon
Letters = NDArray[np.unsignedinteger[Any]]  # letter numbers, [place][word] or [place]
Replies = NDArray[np.unsignedinteger[Any]]  # the sum of mark * 3**place; grey 0, yellow 1, green 2
Counts = NDArray[np.int64]
Weights = NDArray[np.float64]
Flags = NDArray[np.bool_]
