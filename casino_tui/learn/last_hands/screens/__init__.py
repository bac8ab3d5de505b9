"""The Last hands drill on the screen."""
