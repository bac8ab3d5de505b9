"""The Daily Ten: ten close decisions that are new each day."""
