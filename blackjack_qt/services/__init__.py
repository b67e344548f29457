"""What the game does with its cards and its database, as plain blocking code with no Qt."""
