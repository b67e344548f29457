"""Exact values and strategy charts. NumPy and the game only; docs/advisor.md has the method."""

import os

# The matrices are small: more threads would gain nothing, and would take the core that draws the table.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
