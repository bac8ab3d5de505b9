"""The Trainer's drills, with no screen."""
