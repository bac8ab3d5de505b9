"""The screens of the Tour."""
