"""One class for each screen. They take keys and choose what to draw; they hold no rules."""
