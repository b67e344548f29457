"""The felt and what lies on it, and the odds beside it."""
