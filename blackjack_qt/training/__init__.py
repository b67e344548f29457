"""Grading, drills, badges and exams, as pure values."""
