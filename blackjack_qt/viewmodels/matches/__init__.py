"""The view-models of game nights and the career."""
