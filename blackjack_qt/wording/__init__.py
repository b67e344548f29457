"""What the player reads, in three languages."""
