"""What the stand-in is made of. It holds no rule of the game, and asks the judge."""
