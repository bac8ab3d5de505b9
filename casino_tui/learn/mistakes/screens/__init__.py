"""The list of My mistakes, and its drill."""
