"""What the user sets: the table of options, the settings, and the user's own code that they name."""
