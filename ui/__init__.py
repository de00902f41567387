"""The window: her screen and the caregiver's pages."""
