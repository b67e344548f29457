"""The felt's graphics scene: its sprites and how they move."""
