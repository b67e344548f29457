"""The pages of the bet planner."""
