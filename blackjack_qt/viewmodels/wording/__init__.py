"""Everything that is said to the player about the game, in their language."""
