"""The compiled search. docs/proofs.md explains its method, and docs/architecture.md its making.

Python uses `state`, which lays out the memory, and `cache`, which gives it the compiled `entries`.
`solve` and `wins` are the two recursions, and the other modules are their steps.
"""
