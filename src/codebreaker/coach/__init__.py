"""What to tell a player: hints and reviews."""
