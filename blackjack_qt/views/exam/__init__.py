"""The pages of the counter's exam and its report."""
