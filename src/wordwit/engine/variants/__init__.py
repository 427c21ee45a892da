"""Kernels for the variants. Their tables are [guess][secret], in one integer type."""
