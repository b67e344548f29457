"""Betting and playing a round."""
