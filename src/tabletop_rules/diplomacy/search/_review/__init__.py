"""Going through a game: estimates of what each power lost, proofs, and the moments that mattered."""
