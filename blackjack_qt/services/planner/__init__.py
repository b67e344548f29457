"""Deriving and simulating a counter's game in steps that can be resumed."""
