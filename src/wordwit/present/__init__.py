"""Codes to sentences, tiles and charts."""
