"""Statistics, the history, replays and the export."""
