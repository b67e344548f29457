"""The drills and the first lesson."""
