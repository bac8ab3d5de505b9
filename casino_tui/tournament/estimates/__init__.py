"""The chances and the coach, worked out by playing many copies of a tournament in NumPy."""
