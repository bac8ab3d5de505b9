"""The drill of close holds at video poker."""
