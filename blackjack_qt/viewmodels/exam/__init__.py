"""The view-models of the counter's exam and its report."""
