"""The coach grades moves and bets, and replays rounds."""
