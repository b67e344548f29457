"""These view-models serve the counter's path, settings, index plays and bet planner."""
