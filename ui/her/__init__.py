"""Her screen. It knows only what the assistant's events tell it."""
