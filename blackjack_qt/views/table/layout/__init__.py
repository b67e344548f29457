"""Where everything lies on the felt, as pure geometry."""
