"""What the clues imply, and what to play next. This layer speaks words."""
