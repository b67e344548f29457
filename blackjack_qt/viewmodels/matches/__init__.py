"""The view-models of a game night."""
