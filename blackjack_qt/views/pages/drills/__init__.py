"""The pages of the drills and the first lesson. Answers are given along the bottom, with one hand."""
