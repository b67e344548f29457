"""The bet planner: a ramp, what it wins and what it risks."""
