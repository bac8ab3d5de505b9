"""The Trainer and the Daily Ten: the ways to learn, and each learner's record."""
