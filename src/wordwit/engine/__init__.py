"""Compiled kernels. They speak integer arrays, and only they use Numba."""
