"""The voice lesson."""
