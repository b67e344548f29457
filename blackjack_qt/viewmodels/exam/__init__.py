"""These view-models serve the exam and its report."""
