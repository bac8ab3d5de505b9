"""The main menu, and the pages about players that belong to no game."""
