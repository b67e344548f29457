"""Our own card server, which runs inside the game or alone."""
