"""The use cases that every front end shares: playing, assisting, reviewing and what is kept."""
