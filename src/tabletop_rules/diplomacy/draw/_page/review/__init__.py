"""What a review adds to a game's page."""
