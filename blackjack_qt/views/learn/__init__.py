"""The chart, the calculator, the lesson and the drills."""
