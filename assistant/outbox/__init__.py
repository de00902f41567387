"""Sends alerts and messages, and brings back acknowledgements and replies."""
