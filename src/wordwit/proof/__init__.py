"""The strategy with the fewest guesses, with proof. The only home of Numba."""
