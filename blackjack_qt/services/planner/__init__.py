"""The planner derives and simulates a counter's game in steps that can be resumed."""
