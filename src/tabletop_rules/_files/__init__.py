"""Reading and writing files within limits. Nothing here knows a game."""
