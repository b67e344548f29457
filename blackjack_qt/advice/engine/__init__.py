"""The exact calculation behind the advisor; docs/advisor.md has the method."""
