"""The coach, which grades moves and bets and replays rounds."""
