"""The pages of a game night."""
