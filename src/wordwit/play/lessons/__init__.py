"""A teacher's words, which travel in a link and are played in turn."""
