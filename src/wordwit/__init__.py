"""Play and solve Wordle, Nerdle and Hangman in English, Russian and Bulgarian."""
