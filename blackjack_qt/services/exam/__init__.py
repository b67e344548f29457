"""The counter's exam: dealing it, marking it and reporting on it."""
