"""A blackjack game and trainer for tablets. docs/interface.md says what a script may rely on."""

__version__ = "2.1.0"
