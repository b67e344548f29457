"""A blackjack game and trainer for tablets. Every module is internal; see docs/interface.md."""

__version__ = "1.0.0"
