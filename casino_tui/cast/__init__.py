"""The computer rivals, who play in tournaments and at poker."""
