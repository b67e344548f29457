"""What counting is worth: indices, the simulator, bet ramps and risk. No Qt."""
