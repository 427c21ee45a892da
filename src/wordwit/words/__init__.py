"""Alphabets, normalising, reading lists and the bundled data."""
