"""Playing, with no screen and no game by name: seats, bets, rounds and where results go."""
