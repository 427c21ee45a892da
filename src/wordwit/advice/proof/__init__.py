"""The strategy with the fewest guesses in total, with proof."""

from wordwit.advice.proof.proving import Proof, ProofInterrupted, prove

__all__ = ["Proof", "ProofInterrupted", "prove"]
