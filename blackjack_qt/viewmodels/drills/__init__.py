"""The view-models of the drills."""
