"""The CSV export of every finished hand."""
