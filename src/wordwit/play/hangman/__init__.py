"""A game of Hangman in progress, and how it is dealt and saved."""
