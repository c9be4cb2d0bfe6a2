"""Runs a person's own program on their own machine. The server never imports this."""
