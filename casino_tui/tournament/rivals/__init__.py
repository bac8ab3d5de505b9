"""The computer rivals: who they are, and how they bet and play."""
