"""Rules for medicines, reminders, readings and alerts, with no speech in them."""
