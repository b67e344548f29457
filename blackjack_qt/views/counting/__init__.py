"""These pages show the counter's path, settings, index plays and bet planner."""
