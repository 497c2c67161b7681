"""Small tools that every other folder may use. Nothing here knows a game."""
