"""A drill in progress, and a player's place on the counter's path."""
