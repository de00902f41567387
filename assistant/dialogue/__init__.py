"""From her words to actions and replies."""
