"""These pages show the exam and its report."""
