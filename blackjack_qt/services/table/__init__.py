"""A table in use: its seats, its shoe and the round in play."""
