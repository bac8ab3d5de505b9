"""The Last hands drill: puzzles in which one bet decides a tournament."""
