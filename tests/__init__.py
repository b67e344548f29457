import blackjack_qt.advice  # noqa: F401 (it keeps NumPy to one thread, so it must come first, as in the game)
