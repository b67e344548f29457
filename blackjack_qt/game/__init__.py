"""The rules of blackjack, as pure values. Standard library only."""
