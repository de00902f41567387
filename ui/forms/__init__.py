"""Groups of settings. Set-up and the caregiver's pages show the same ones."""
