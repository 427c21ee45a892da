"""The rules of the games, in plain Python."""
