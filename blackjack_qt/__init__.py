"""A blackjack game and trainer for tablets. docs/interface.md says what a script may rely on."""

__version__ = "3.0.0"
