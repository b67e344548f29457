"""The simulator, which plays many shoes side by side in NumPy."""
