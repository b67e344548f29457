"""The pages of game nights and the career."""
