"""The page and its API over HTTP, for one player or, with `public`, for many."""
