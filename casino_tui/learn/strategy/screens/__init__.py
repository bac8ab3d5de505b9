"""The strategy drill, and the learner's record."""
