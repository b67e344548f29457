"""Where cards come from: the repository, a client per protocol and the card server. No Qt."""
