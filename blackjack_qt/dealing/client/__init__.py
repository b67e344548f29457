"""Asking a card server for shoes and cards: the repository, and a client for each protocol."""
