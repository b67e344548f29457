"""Game night: setting one up, its podium, and past nights."""
