"""A tile game in progress, and how it is dealt and saved."""
