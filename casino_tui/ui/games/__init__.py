"""A folder for each game, with its screen, its art and its help."""
