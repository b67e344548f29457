"""What counting is worth: systems, indices, bet ramps, risk and the simulator."""
