"""Sending, retrying and acknowledgements."""
